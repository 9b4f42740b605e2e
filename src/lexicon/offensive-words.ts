// The English words that carry the offensive flag, in lower case. Model-labelled.
// offensive.ts also flags every word that contains one of its roots, so those need no entry here.

function splitWords(groups: readonly string[]): string[] {
  return groups.flatMap((group) => group.trim().split(/\s+/));
}

/** Legal in the built-in list where its source has them. */
export const OFFENSIVE_WORDS: readonly string[] = splitWords([
  // Obscenities and their compounds.
  `
arse arsed arses arsewipe arsewipes arsey arsier arsiest arsing arsy ass assclown assclowns assed
asses asshat asshats assless asswipe asswipes badass badassed badasses ballocks ballocksed
ballockses ballocksing ballsack ballsacks bastard bastardies bastardisation bastardisations
bastardise bastardised bastardises bastardising bastardism bastardisms bastardization
bastardizations bastardize bastardized bastardizes bastardizing bastardlier bastardliest bastardly
bastardries bastardry bastards bastardy beeyatch biatch biatches biotch bollix bollixed bollixes
bollixing bollock bollocked bollocking bollockings bollocks bollocksed bollockses bollocksing bollox
bolloxed bolloxes bolloxing brainfart brainfarts bugger buggered buggeries buggering buggers buggery
bullshat bumhole bumholes bumsucker bumsuckers bumsucking bumsuckings bumwad bumwads butthole
buttholes buttplug buttplugs candyass cock cockhead cockheads cocks cocksman cocksmen cocktease
cockteaser cockteasers cockup cockups crap craphole crapholes crapola crapolas crapped crapper
crappers crappier crappiest crappiness crapping crappy craps cum cummed cumming cums cumshot
cumshots damfool damfools dammit damn damndest damndests damned damneder damnedest damnedests
damnest damnests damnfool damnit damns deadass dick dicked dickface dickfaces dickhead dickheads
dickhole dickholes dicking dickings dickless dicks dickwad dickwads dickweed dickweeds dumbass
dumbasses eff effed effs fart farted farter farters farting farts fatass fatasses feck fecked feckin
fecking fecks fricking frigger friggers friggings fubar fuglier fugliest fugly godamndest goddam
goddamed goddammed goddamming goddammit goddamn goddamndest goddamned goddamnedest goddamning
goddamnit goddamns goddams halfassed hardass hardasses jackass jackasseries jackassery jackasses
jiveass jiveasses kickass lardass lardasses merde merdes mofo mofos mutha muthas numbnuts numbnutses
pillicock pillicocks prick pricks pussier pussies pussiest pussy shart sharted sharting sharts shat
shortarse shortarses smartarse smartarsed smartarses smartass smartasses sparrowfart sparrowfarts
suckhole suckholed suckholes suckholing tickleass tickleasses tightass tightassed tightasses tit
tits titted tittie titties titting titty turd turds twat twats twatted twatting twot twots wiseass
wiseasses`,
  // Coarse slang.
  `
ballbag ballbags ballsed ballsier ballsiest ballsing ballsy bawbag bawbags bawd bawds bawdyhouse
bawdyhouses bazoom bazooms bellend bellends bimbette bimbettes bimbo bimboes bimbos blowjob blowjobs
boff boffed boffing boffs boink boinked boinking boinks boner boners bonk bonked bonking bonkings
bonks boob boobed boobhead boobheads boobie boobies boobing boobs booby bordello bordellos bukkake
bukkakes cameltoe cameltoes cathouse cathouses choad choads circlejerk circlejerks clit clits
cojones cooch cooches coochie cooze coozes creampie creampies cuck cucked cucking cucks deepthroat
douche douchebag douchebags douched douches douchey douchier douchiest douching effing effings
fannies fanny fap fapped fapping faps felch felched felches felching fisting fistings floosie
floosies floosy floozie floozies floozy fluffer fluffers frig frigged frigging frigs gangbang
gangbanged gangbanger gangbangers gangbanging gangbangs gangshag gangshagged gangshagging gangshags
gazoo gazoos gism gisms gooley gooleys goolie goolies gooly handjob handjobs hardon hardons harlot
harlotries harlotry harlots hentai himbo himbos hooker hookers hoor hoors hooter hooters hornbag
hornbags horndog horndogs hornier horniest horny hos humping hussies hussy jackoff jackoffs jacksie
jacksies jacksy jailbait jailbaits jaxie jaxies jaxy jerkoff jerkoffs jigajig jigajigged jigajigging
jigajigs jigjig jigjigged jigjigging jigjigs jism jisms jissom jissoms jiz knobhead knobheads merkin
merkins milf milfs minge minger mingers minges minging muffdiver muffdivers munter munters nads
nookie nookier nookies nookiest nooky nork norks nutsack nutsacks nympho nymphos paedo paedos pecker
peckers pedo pedos perv perve perved perves pervier perviest perving pervo pervos pervs pervy pimp
pimped pimping pimpings pimpmobile pimpmobiles pimps poon poons poontang poontangs prickteaser
prickteasers pross prosses prossie prossies prostie prosties pube pubes punaani punaany punani
punanny punany putz putzed putzes putzing queef queefs quim quims rimjob rimjobs rimming rimmings
schlong schlongs schmuck schmucked schmucking schmucks schtup schtupped schtupping schtups scrote
scrotes scumbag scumbags sexcapade sexcapades sexploitation sexploitations sexpot sexpots sext
sexted sexting sextings sextortion sextortions sexts shag shaggable shagged shagger shaggers
shagging shags shagtastic shlong shlongs shmuck shmucks shtup shtupped shtupping shtups skank
skanked skankier skankiest skankiness skankinesses skanking skankings skanks skanky slapper slappers
slattern slatternlier slatternliest slatternly slatterns smegma smegmas sodding splooge spooge spunk
spunked spunking spunks stiffie stiffies stiffy strumpet strumpeted strumpeting strumpets thot thots
todger todgers tosser tossers tottie totties totty trollop trolloped trolloping trollops upskirt
upskirting upskirtings upskirts wazoo wazoos wench wenched wencher wenchers wenches wenching willie
willies willy`,
  // Sex and sexual violence.
  `
anal analingus anally anilinctus anilinctuses anilingus anilinguses anus anuses autoerotic
autoeroticism autoeroticisms autoerotism autoerotisms bestialities bestiality brothel brothels
catamite catamites clitoral clitorectomies clitorectomy clitoric clitoridectomies clitoridectomy
clitorides clitoris clitorises coital coitally coition coitions coitus coituses condom condoms
coprophilia coprophiliac coprophiliacs coprophilias coprophilic copulate copulated copulates
copulating copulation copulations copulatory cunnilinctus cunnilinctuses cunnilingus cunnilinguses
ejaculate ejaculated ejaculates ejaculating ejaculation ejaculations ejaculative ejaculator
ejaculators ejaculatory ephebophile ephebophiles ephebophilia ephebophilias fellate fellated
fellates fellating fellatio fellation fellations fellatios fellator fellators fellatrice fellatrices
fellatrix fellatrixes foreplay foreplays foreskin foreskins fornicate fornicated fornicates
fornicating fornication fornications fornicator fornicators fornicatress fornicatresses frottage
frottages frotteur frotteurs genital genitalia genitalial genitalic genitally genitals glans incest
incests incestuous incestuously incestuousness incestuousnesses labia molest molestation
molestations molested molester molesters molestful molesting molests multiorgasmic necrophil
necrophile necrophiles necrophilia necrophiliac necrophiliacs necrophilias necrophilic necrophilies
necrophilism necrophilisms necrophilous necrophils necrophily nonorgasmic nymphet nymphets nymphette
nymphettes nymphomania nymphomaniac nymphomaniacal nymphomaniacs nymphomanias onanism onanisms
onanist onanistic onanists orgasm orgasmed orgasmic orgasmically orgasming orgasms orgastic
orgastically orgiast orgiastic orgiasts orgies orgy paederast paederastic paederasties paederasts
paederasty pederast pederastic pederasties pederasts pederasty penes penial penile penis penises
phalli phallic phallus phalluses postorgasmic prostitute prostituted prostitutes prostituting
prostitution prostitutions pudenda pudendum rape raped raper rapers rapes rapey raping rapist
rapists scrota scrotal scrotum scrotums semen semens sodom sodomies sodomise sodomised sodomises
sodomising sodomize sodomized sodomizes sodomizing sodoms sodomy streetwalker streetwalkers
superorgasm superorgasms testicle testicles tribade tribades tribadic tribadies tribadism tribadisms
tribady troilism troilisms vagina vaginae vaginal vaginally vaginas voyeur voyeurism voyeurisms
voyeuristic voyeurs vulva vulvae vulval vulvar vulvas yoni yonis zoophile zoophiles zoophilia
zoophilias zoophilism zoophilisms`,
  // Used as slurs, but with an innocent sense in everyday use.
  `
chink chinks cretin cretins cripple crippled cripples dyke dyked dykes dyking gimp gimped gimping
gimps gipsies gipsy greaser greasers gypsies gypsy hermaphrodite hermaphrodites hillbillies
hillbilly hun limey lynch lynched lynches lynching lynchings mammies mammy mick micks midget midgets
oriental papoose papooses pigmies pigmy pom poms ponce ponces poof poofier poofiest poofy pygmies
pygmy queer queered queering queers redneck rednecks retard retarded retards sissier sissies
sissiest sissy spastic transvestite transvestites welsh welshed welshes welshing`,
  // Other derogatory terms.
  `
abbo abbos aspie aspies baywop baywops beaner beaners berdache berdaches berdash berdashes bint
bints blackface blackfaced blackfaces blackfella blackfellas blackfellow blackfellows bossboy
bossboys bulldagger bulldaggers bulldike bulldikes bumboy bumboys chav chavette chavettes chavs
chavvier chavviest chavvy coonass copperskin copperskins cracka crackas cretinism cretinisms
cretinoid cretinoids cretinous crip crippledom crippledoms cripplers crips dogan dogans eyetie
eyeties fatso fatsoes fatsos fudgepacker fudgepackers gadje gadjes gadjo gadjos gammat gammats
ginzos gipsied gipsydom gipsydoms gipsyhood gipsyhoods gipsying gipsyish gipsyism gipsyisms gookier
gookiest goyishe gweilo gweilos gypo gypos gypsied gypsydom gypsydoms gypsyhood gypsyhoods gypsying
gypsyish gypsyism gypsyisms halfbreed halfbreeds halfcaste hasbian hasbians heeb heebs homosex
homosexes hymie hymies injun injuns jesuitic jesuitical jesuitically jesuitism jesuitisms jesuitries
jesuitry kaffer kaffers lesbic lezbo lezbos libtard libtards marrano marranos monged mulatress
mulatresses nancier nanciest nancys nazi nazis nig niglet niglets nignog nignogs nigs nonhandicapped
nonpapist nonpapists paki pakis pickney pickneys polack polacks ponced poncing queerer queerest
queerish rednecked saganash saganashes sakai sakais samboes schizier schiziest schizy schizzier
schizziest schizzy semimute semimutes sissified sissiness sissinesses sissyish spack spacker
spackers spastically spazes spazzy tard tards transvestism transvestisms umlungu umlungus uranism
uranisms vendu vendus wooftah wooftahs yellowface yiddo yiddos zipperhead zipperheads`,
]);

/** Slurs that the build removes from the built-in list. An imported list may still have them. */
export const REMOVED_SLURS: readonly string[] = splitWords([
  // Slurs on race, nation and descent.
  `
abo abos amakwerekwere baboo baboos backra backras bakra bakras bantu bantus binghi binghis
blackamoor blackamoors blackboy blackboys boche boches bogger boggers bogtrotter bogtrotters
bogtrotting bogtrottings bohunk bohunks boong boonga boongas boongs bosche bosches buckra buckras
chinaman chinamen chinkie chinkier chinkies chinkiest chinky chola cholas cholo cholos coloreds
coloureds coolie coolies cooly coon coons culchie culchies dago dagoes dagos darkey darkeys darkie
darkies darky didakai didakais didakei didakeis diddicoy diddicoys didicoi didicois didicoy didicoys
ginzo ginzoes gip gipped gipper gippers gippies gipping gippo gippoes gippos gippy gips gollied
gollies golliwog golliwogg golliwoggs golliwogs gollying gollywog gollywogs gook gooks gooky goombah
goombahs greaseball greaseballs gringa gringas gringo gringos gubbah gubbahs gyp gypped gypper
gyppers gyppie gyppies gypping gyppo gyppos gyppy gyps gypster gypsters hairyback hairybacks haole
haoles honkey honkeys honkie honkies honky hori horis hottentot hottentots hunkey hunkeys hunkie
hunkies huns jaap jaaps jap japped japping japs jigaboo jigaboos kaffir kaffirboom kaffirbooms
kaffirs kafir kafirs kanaka kanakas klooch klooches kloochman kloochmans kloochmen klootch klootches
klootchman klootchmans klootchmen kraut krauts limeys lubra lubras mestee mestees metif metifs
mulatta mulattas mulatto mulattoes mulattos mulattress mulattresses munt munts muntu muntus mustee
mustees negress negresses negro negroes negrohead negroheads negroid negroidal negroids negroism
negroisms negrophil negrophile negrophiles negrophilism negrophilisms negrophilist negrophilists
negrophils niger nigers nigger niggerdom niggerdoms niggered niggerhead niggerheads niggering
niggerish niggerism niggerisms niggerling niggerlings niggers niggery nitchie nitchies octaroon
octaroons octoroon octoroons ofay ofays orientals paleface palefaces peckerwood peckerwoods
picaninnies picaninny piccanin piccaninnies piccaninny piccanins pickaninnies pickaninny pikey
pikeys pommie pommies pommy quadroon quadroons quarteroon quarteroons quashee quashees quashie
quashies quintroon quintroons raghead ragheads redleg redlegs redskin redskins reffo reffos rooinek
rooineks sambo sambos sawney sawneys schvartze schvartzes schwartze schwartzes shvartze shvartzes
siwash siwashed siwashes siwashing skimo skimos soutie souties soutpiel soutpiels spic spick spicker
spickest spicks spics spik spiks squarehead squareheads squaw squawman squawmen squaws taig taigs
teuchter teuchters tommed tomming towelhead towelheads wetback wetbacks whitey whiteys whitier
whities whitiest whity wigga wiggas wigger wiggers wog woggish wogs wop wopped wopping wops yanqui
yanquis zambo zambos`,
  // Slurs on religion.
  `
goy goyim goyisch goyish goys hebe hebes jew jewed jewie jewies jewing jews kike kikes papish
papisher papishers papishes papism papisms papist papistic papistical papistically papistries
papistry papists popeling popelings poperies popery popish popishly sheeney sheeneys sheenie
sheenier sheenies sheeniest sheeny shegetz shicksa shicksas shiksa shiksas shikse shikseh shiksehs
shikses shkotzim shylock shylocked shylocking shylocks smouse smoused smouser smousers smouses
smousing yid yids`,
  // Slurs on sexuality and gender.
  `
buftie bufties bufty bulldyke bulldykes dikey dikier dikiest dykey dykier dykiest fag fagged
faggeries faggery faggier faggiest fagging faggings faggot faggoted faggoting faggotings faggotries
faggotry faggots faggoty faggy fagot fagoted fagoter fagoters fagoting fagotings fagots fags
feminazi feminazis homo homos ladyboy ladyboys les lesbo lesbos leses lez lezes lezz lezza lezzas
lezzes lezzie lezzies lezzy moffie moffies nance nances nancies nancified nancy poncey poncier
ponciest poncy poofs pooftah pooftahs poofter poofters poove pooveries poovery pooves poovier
pooviest poovy pouftah pouftahs poufter poufters queerdom queerdoms shemale shemales shirtlifter
shirtlifters sodomist sodomists sodomite sodomites sodomitic sodomitical sodomitically trannie
trannies tranny woofter woofters`,
  // Slurs on disability.
  `
feeb feebs gimpier gimpiest gimpy harelip harelipped harelips mong mongol mongolian mongolism
mongolisms mongoloid mongoloids mongols mongs retardate retardates schizo schizos spastics spaz
spazz spazzed spazzes spazzing`,
]);

import { ok } from '../../core/result.ts';
import type { Opener } from '../app/opener.ts';
import { Page } from '../parts/page.tsx';
import { subscribeToWordsChanges } from './change-channel.ts';
import { Desk } from './desk.ts';
import { builtInLexicon } from './lexicons.ts';
import { Lists } from './lists.tsx';
import { LookUp } from './look-up.tsx';
import { OwnWords } from './own-words.tsx';
import { Tiles } from './tiles.tsx';
import '../parts/fields.css';
import './screen.css';

export const open: Opener = async (_, { signal }) => {
  const desk = new Desk();
  // Without the built-in list there is no stock, and the screen would blame the storage.
  await Promise.all([builtInLexicon(), desk.refresh()]);
  subscribeToWordsChanges(() => void desk.refresh(), signal);
  return ok(<Words desk={desk} />);
};

function Words({ desk }: { desk: Desk }) {
  const stock = desk.stock.value;
  return (
    <Page title="Words">
      <LookUp desk={desk} />
      {stock ? (
        <>
          <div class="columns">
            <Lists desk={desk} stock={stock} />
            <OwnWords desk={desk} stock={stock} />
          </div>
          <Tiles desk={desk} stock={stock} />
        </>
      ) : (
        <p class="card soft">
          This browser’s storage is turned off, so it cannot keep word lists, tile sets or words of
          your own. Games use the built-in list.
        </p>
      )}
    </Page>
  );
}

/** The address of a module that is built to run as a worker. */
declare module '*?worker-chunk' {
  const url: string;
  export default url;
}

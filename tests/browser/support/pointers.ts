/** Each gives a function that presses, moves or lifts at a pixel. */
export const POINTERS = {
  mouse: (page) => async (step, at) => {
    if (at) await page.mouse.move(at.x, at.y);
    if (step !== 'move') await page.mouse[step]();
  },
  // Playwright's own touchscreen can only tap.
  finger: async (page) => {
    const devTools = await page.context().newCDPSession(page);
    const types = { down: 'touchStart', move: 'touchMove', up: 'touchEnd' };
    return (step, at) =>
      devTools.send('Input.dispatchTouchEvent', { type: types[step], touchPoints: at ? [at] : [] });
  },
};

const TAP_INTERVAL_SECONDS = 0.15;

/**
 * Taps the centre of `locator` twice with `pointer` ('finger' or 'mouse'). `waitForFirstTap` runs
 * between the taps. The events carry explicit timestamps, so the interval is independent of load.
 */
export async function doubleTap(locator, pointer, waitForFirstTap) {
  await locator.hover();
  const { x, y, width, height } = await locator.boundingBox();
  const point = { x: x + width / 2, y: y + height / 2 };
  const page = locator.page();
  const session = await page.context().newCDPSession(page);
  const startSeconds = Date.now() / 1000;
  const sendTap = async (clickCount) => {
    const timestamp = startSeconds + (clickCount - 1) * TAP_INTERVAL_SECONDS;
    for (const isDown of [true, false]) {
      if (pointer === 'mouse') {
        const type = isDown ? 'mousePressed' : 'mouseReleased';
        const event = { type, ...point, button: 'left', clickCount, timestamp };
        await session.send('Input.dispatchMouseEvent', event);
      } else {
        const [type, touchPoints] = isDown ? ['touchStart', [point]] : ['touchEnd', []];
        await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
      }
    }
    await page.evaluate(() => new Promise(requestAnimationFrame));
  };
  await sendTap(1);
  await waitForFirstTap?.();
  await sendTap(2);
}

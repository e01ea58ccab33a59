const BUTTONS = 'a b x y lb rb lt rt select start l3 r3 up down left right'.split(' ');

/** Runs in the page: pads that a test can plug in and press, and a count of how often they are read. */
function simulatePads(names) {
  const pads = [null, null];
  const waiting = [];
  const announce = (type, gamepad) => dispatchEvent(Object.assign(new Event(type), { gamepad }));
  navigator.getGamepads = () => {
    window.pad.reads++;
    for (const resolve of waiting.splice(0)) resolve();
    return [...pads];
  };
  const read = () => new Promise((resolve) => waiting.push(resolve));
  window.pad = {
    reads: 0,
    rumbles: [],
    async plug(index = 0) {
      pads[index] = {
        index,
        connected: true,
        mapping: 'standard',
        axes: [0, 0, 0, 0],
        buttons: names.map(() => ({ pressed: false })),
        vibrationActuator: { playEffect: async () => window.pad.rumbles.push(index) },
      };
      announce('gamepadconnected', pads[index]);
      await read();
      await read();
    },
    unplug(index = 0) {
      announce('gamepaddisconnected', pads.splice(index, 1, null)[0]);
    },
    set(name, pressed, index = 0) {
      pads[index].buttons[names.indexOf(name)].pressed = pressed;
      return read();
    },
    tilt(axes) {
      pads[0].axes = axes;
      return read();
    },
    async press(buttons, index = 0) {
      for (const name of buttons.split(' ').filter(Boolean)) {
        await this.set(name, true, index);
        await this.set(name, false, index);
      }
    },
  };
}

/** Gives the pages a simulated pad. Each call of it waits until the game has read the change. */
export async function padFor(page) {
  await page.addInitScript(simulatePads, BUTTONS);
  const call =
    (name) =>
    (...values) =>
      page.evaluate(([name, values]) => window.pad[name](...values), [name, values]);
  return {
    plug: call('plug'),
    unplug: call('unplug'),
    set: call('set'),
    tilt: call('tilt'),
    /** Buttons in turn, such as `'a right'`. */
    press: call('press'),
    reads: () => page.evaluate(() => window.pad.reads),
    /** Which pad each rumble went to. */
    rumbles: () => page.evaluate(() => window.pad.rumbles),
  };
}

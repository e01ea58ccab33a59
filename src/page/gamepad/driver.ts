import { alsoVibrate } from '../../audio/sounds';
import { route } from '../router';
import { showNews } from '../widgets/toasts';
import { BUTTON_LIST } from './button-list';
import { Commands } from './commands';
import { connectedPads, motorOf, padButtons } from './connected';
import { scrollTilt } from './controls';
import { FocusKeeper } from './keep-focus';
import { sendKey } from './keys';
import { TIMED_GAME } from './landmarks';
import { find, panelToScroll, topDialog } from './layout';
import { t } from './messages/pad';
import { Presses } from './presses';
import { Ring } from './ring';
import { Rumble } from './rumble';

/** On a timer, since asking for frames would keep a page at rest drawing. */
const POLL_MS = 12;
/** In pixels a millisecond, at full tilt. */
const SCROLL_SPEED = 1.6;

const readPads = (): Gamepad[] =>
  navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);

/** Reads the pads for as long as there is one and the page is in view. Any of them may steer. */
class Driver {
  private readonly presses = new Map<number, Presses>();
  private readonly keeper = new FocusKeeper();
  private readonly ring = new Ring();
  private readonly rumble = new Rumble();
  private readonly commands: Commands;
  private timer: ReturnType<typeof setInterval> | undefined;
  /** The pad that the player is using. Null after a key, a click or a touch. */
  private inHand: Gamepad | null = null;
  private polledAt = 0;
  private place: { visit: number; dialog?: HTMLElement } = { visit: -1 };

  constructor(openSettings: () => void) {
    this.commands = new Commands(openSettings, (control) => {
      for (const presses of this.presses.values()) presses.spend(control);
    });
    alsoVibrate((buzz) => {
      const motor = this.inHand && motorOf(this.inHand);
      if (motor) this.rumble.play(motor, buzz);
    });
    addEventListener('gamepaddisconnected', () => this.count());
    document.addEventListener('visibilitychange', () => this.schedule());
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, (event) => event.isTrusted && this.take(null), true);
  }

  /** A pad has come or gone. */
  count(): void {
    const pads = readPads();
    const isFirst = connectedPads.peek().length === 0;
    connectedPads.value = pads;
    padButtons.value = pads.length > 0 ? BUTTON_LIST : [];
    if (this.inHand && !pads.some(({ index }) => index === this.inHand?.index)) {
      this.take(null);
      // A flat battery must not run the clock down.
      if (find(TIMED_GAME)) sendKey('m');
    }
    if (isFirst && pads.length > 0) this.take(pads[0]);
    this.schedule();
  }

  private schedule(): void {
    clearInterval(this.timer);
    this.presses.clear();
    this.rumble.stop();
    if (connectedPads.peek().length > 0 && !document.hidden)
      this.timer = setInterval(() => this.poll(), POLL_MS);
  }

  private take(pad: Gamepad | null): void {
    if (pad && !this.inHand) this.ring.show();
    if (!pad) this.ring.hide();
    this.commands.tidy(pad !== null);
    this.inHand = pad;
    document.documentElement.toggleAttribute('data-pad', pad !== null);
  }

  private poll(): void {
    const now = performance.now();
    const elapsed = Math.min(now - this.polledAt, 100);
    this.polledAt = now;
    // The presses are for another window, or for a file picker.
    if (!document.hasFocus()) {
      this.presses.clear();
      return;
    }
    this.noticeNewPlace();
    if (this.inHand) this.keeper.keep(now);
    this.commands.tidy(this.inHand !== null);

    for (const pad of readPads()) {
      const presses = this.presses.get(pad.index) ?? new Presses(pad);
      this.presses.set(pad.index, presses);
      scroll(pad, elapsed);
      const press = presses.next(pad, now);
      if (!press) continue;
      const wasAway = !this.inHand;
      this.take(pad);
      // After the mouse, the ring must be seen before A presses what is in it.
      if (wasAway && press.control === 'a') presses.spend();
      else {
        this.keeper.accept();
        this.commands.run(press);
      }
    }
    if (this.inHand) this.ring.follow(this.commands.isHolding);
  }

  /** What is held on the way to another screen or dialog does nothing there. */
  private noticeNewPlace(): void {
    const place = { visit: route.peek().visit, dialog: topDialog() };
    if (place.visit === this.place.visit && place.dialog === this.place.dialog) return;
    this.place = place;
    for (const presses of this.presses.values()) presses.spend();
  }
}

function scroll(pad: Gamepad, elapsed: number): void {
  const [left, top] = scrollTilt(pad).map((tilt) => tilt * SCROLL_SPEED * elapsed);
  if (left || top)
    panelToScroll(Math.abs(left) > Math.abs(top))?.scrollBy({ left, top, behavior: 'instant' });
}

let driver: Driver | undefined;

/** To be called whenever a pad is connected. Start opens the settings on a screen that has no menu. */
export function welcomePad(openSettings: () => void): void {
  // Only once, since a wireless pad connects again each time that it wakes.
  if (!driver) showNews(t.connected());
  driver ??= new Driver(openSettings);
  driver.count();
}

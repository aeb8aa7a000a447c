import { find } from './dom.js';

const NEAR_BOTTOM_PX = 60;
const KEPT_MESSAGES = 200;

/** The list of messages. It follows the newest one unless the reader has scrolled away. */
export class Channel {
  private readonly list = find('messages');
  private readonly scroller = find('scroller');
  private isFollowing = true;

  constructor() {
    const { scroller } = this;
    let lastTop = 0;
    scroller.addEventListener('scroll', () => {
      const isNearBottom = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_BOTTOM_PX;
      // A picture that loads also moves the bottom away; only scrolling up means the reader has left it.
      this.isFollowing = isNearBottom || (this.isFollowing && scroller.scrollTop >= lastTop);
      lastTop = scroller.scrollTop;
    });
    const observer = new ResizeObserver(() => this.isFollowing && this.follow());
    observer.observe(find('scrolled'));
    observer.observe(scroller);
  }

  reset(messages: HTMLElement[]): void {
    this.list.replaceChildren(...messages);
    this.follow();
  }

  /** Adds a message, or edits it in place, keeping the keyboard on the same control. */
  show(message: HTMLElement): void {
    const old = message.id ? document.getElementById(message.id) : null;
    if (old) {
      const buttons = (within: HTMLElement): Element[] => [...within.querySelectorAll('.row > button, .menu-face')];
      const focused = document.activeElement ? buttons(old).indexOf(document.activeElement) : -1;
      old.replaceWith(message);
      (buttons(message)[focused] as HTMLElement | undefined)?.focus({ preventScroll: true });
      return;
    }
    this.list.append(message);
    if (this.list.childElementCount > KEPT_MESSAGES) this.list.firstElementChild?.remove();
    const wasAskedFor = document.body.ariaBusy === 'true' || message.classList.contains('private');
    if (wasAskedFor) this.follow();
  }

  remove(messageId: string): void {
    document.getElementById(`message-${messageId}`)?.remove();
  }

  follow(): void {
    this.isFollowing = true;
    this.scroller.scrollTop = this.scroller.scrollHeight;
  }
}

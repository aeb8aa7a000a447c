/**
 * Plays in any language, by the names of controls and never by their labels. A tour (test/discord/tours) is given one:
 *
 *   const [ann, bob] = [await explorer.veteran('mage'), await explorer.hero('knight')];   // ann is a manager
 *   const invitation = await ann.run('/duel', { opponent: bob });
 *   const board = await explorer.tap(bob, invitation, 'duel:accept');      // a third argument picks in a menu
 *   await explorer.explore(board, ann, bob);                               // presses all that it leads to
 *   explorer.moveOn();                                                     // to a server that nobody has played in
 */
import { languageFor } from '../../src/content/languages/installed.js';
import { inLanguage, t } from '../../src/language/say.js';
import { callsOf, checkAnswer, TYPED, usages } from './crawl.js';

/** The same control is pressed this often for each label, so that a fight or a list of pages does not go on forever. */
const PRESSES_A_LABEL = 2;

const nameOf = (customId: string) =>
  customId
    .replace(/^character:as:\d+:/, '')
    .split(/[:@]/, 2)
    .join(':');

export class Explorer {
  /** The names of the controls that have been pressed, such as `shop:buy`. */
  readonly pressed = new Set<string>();
  readonly #presses = new Map<string, number>();
  #players = 0;
  #servers = 0;

  constructor(
    readonly world,
    readonly locale: string,
  ) {}

  moveOn(): void {
    this.#servers++;
  }

  newcomer(options = {}) {
    const { locale } = this;
    const place = { guild: `${locale} ${this.#servers}`, locale, guildLocale: locale };
    const serial = `${[...locale].map((letter) => letter.charCodeAt(0)).join('')}${++this.#players}`;
    return this.world.discord.player(`Π${serial}`, { ...place, ...options });
  }

  async hero(classId = 'warrior', options = {}) {
    const player = this.newcomer(options);
    await player.run('/create', { class: classId, name: `Ω${this.#players}` });
    return player;
  }

  /** A manager with two characters, gold and a full bag. */
  async veteran(classId = 'mage', level = 12) {
    const player = await this.hero('knight', { manager: true });
    await player.run('/create', { class: classId, name: `Ψ${this.#players}` });
    const items = this.world.game.catalog.items.filter((_, index) => index % 3 === 0).map(({ id }) => id);
    await this.world.grant(player, { level, gold: 5000, items });
    return player;
  }

  /** Presses the first control of this name, or whose id holds this pattern, on the message as it is now. */
  tap(player, reply, wanted: string | RegExp, choice?) {
    const { buttons, menus } = reply.message;
    const isWanted = ({ customId = '' }) =>
      wanted instanceof RegExp ? wanted.test(customId) : nameOf(customId) === wanted;
    const control = [...(choice === undefined ? buttons : []), ...menus].find((one) => !one.disabled && isWanted(one));
    if (!control)
      throw new Error(`No ${wanted} among ${[...buttons, ...menus].map((one) => one.customId)} on:\n${reply.text}`);
    return this.send(player, reply, control.customId, control.options && (choice ?? control.options[0].value));
  }

  /** For a control that only an earlier release draws, too. */
  async send(player, reply, customId: string, choice?) {
    this.#note(customId);
    const answer = await (choice === undefined
      ? player.press(reply, { customId })
      : player.pick(reply, choice, customId));
    const unknown = inLanguage(languageFor(this.locale), () => t('unknown-control'));
    if (answer.plain.includes(unknown)) throw new Error(`The game does not know its own ${customId}`);
    return answer;
  }

  /** Each field gets the text given for it, or a figure. */
  submit(player, reply, ...texts: string[]) {
    this.#note(reply.modal.customId);
    const typed = reply.modal.fields.filter(({ type }) => type === 4);
    return player.submit(
      reply,
      Object.fromEntries(typed.map(({ customId }, at) => [customId, texts[at] ?? (at ? TYPED : '7')])),
    );
  }

  async explore(reply, player, other, doing = 'a tour'): Promise<void> {
    checkAnswer(reply, doing);
    if (reply.modal) return this.explore(await this.submit(player, reply), player, other, `${doing} > form`);
    const pressers = [
      [other, player, 'guest'],
      [player, other, 'owner'],
    ].slice(reply.isPrivate ? 1 : 0);
    for (const [presser, partner, who] of pressers) {
      const buttons = reply.buttons.filter(({ disabled, url }) => !disabled && !url);
      const lastOf = (customId, options) =>
        customId.endsWith(':language') ? languageFor(this.locale).tag : options.at(-1)?.value;
      const picks = reply.menus.flatMap(({ customId, options, isUserMenu }) => [
        { customId, label: 'first', choice: isUserMenu ? partner.id : options[0]?.value },
        { customId, label: 'last', choice: lastOf(customId, options) },
      ]);
      for (const { customId, label, choice } of [...buttons, ...picks.filter((pick) => pick.choice)]) {
        if (!this.#isWorthPressing(`${who} ${nameOf(customId)} ${label.replace(/\d+/g, '').slice(0, 12)}`)) continue;
        const answer = await this.send(presser, reply, customId, choice);
        await this.explore(answer, presser, partner, `${doing} > ${customId}`);
      }
    }
  }

  #note(customId: string): void {
    this.pressed.add(nameOf(customId)).add(customId.split(/[:@]/, 2).join(':'));
  }

  #isWorthPressing(key: string): boolean {
    this.#presses.set(key, (this.#presses.get(key) ?? 0) + 1);
    return this.#presses.get(key) <= PRESSES_A_LABEL;
  }
}

/** Every command with every option, all that they lead to, and every tour. */
export async function exploreEverything(explorer: Explorer): Promise<void> {
  const { world } = explorer;
  for (const usage of usages) {
    const [scout, other] = [await explorer.veteran(), await explorer.hero('wizard')];
    for await (const values of callsOf(scout, other, usage)) {
      const player = (await world.matchOf(scout)) ? await explorer.veteran() : scout;
      await explorer.explore(
        await player.run(usage.call, values),
        player,
        other,
        `${usage.call} ${Object.keys(values)}`,
      );
    }
    explorer.moveOn();
  }
  for (const tour of Object.values(import.meta.glob('../discord/tours/*.ts', { eager: true, import: 'tour' }))) {
    await tour(explorer);
    explorer.moveOn();
  }
}

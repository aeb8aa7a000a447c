import type { Upshot } from './event.js';
import { beginFight } from './fights.js';
import { addLuck, changeHealth, eventHealth } from './party.js';
import { changePurse, handfuls, purseChange } from './pay.js';
import type { QuestObjection, Run } from './run.js';
import { areExitsOpen, eventOnTheWay, here, hereIndex, newVisit, openEvent, partyOf, type Quest } from './state.js';
import { claimTreasure } from './treasure.js';

/** Takes an exit. On the way there may be an event, and then an ambush, before the room itself. */
export function takeExit(run: Run, exit: number): QuestObjection | null {
  const { quest } = run;
  const destination = here(quest).exits[exit];
  if (destination === undefined || quest.stage !== 'room') return { reason: 'not-now' };
  if (!areExitsOpen(quest)) return { reason: 'barred' };
  quest.news = [];
  quest.path.push(destination);
  quest.visit = newVisit();
  forgetWhatIsBehind(quest);
  walkWithCompanion(quest);
  // Whoever a challenge knocked down is helped along.
  for (const member of partyOf(quest)) member.health = Math.max(1, member.health);
  const event = eventOnTheWay(quest);
  if (event) quest.metEvents.push(event.id);
  if (event) befall(quest, event.id, { text: event.description, health: event.health, gold: 0, luck: 0 });
  if (event?.choices) quest.stage = 'event';
  else walkOn(run);
  return null;
}

export function answerEvent(run: Run, index: number): QuestObjection | null {
  const { quest, dice } = run;
  const event = openEvent(quest);
  const choice = event?.choices?.[index];
  if (!event || !choice) return { reason: 'not-now' };
  if (!canChoose(quest, index)) return { reason: 'gold', needed: handfuls(quest, -choice.gold), held: quest.purse };
  const upshot = choice.risk && dice.roll(100) <= choice.risk.chancePercent ? choice.risk : choice;
  quest.news = [];
  befall(quest, event.id, upshot);
  walkOn(run);
  return null;
}

/** A choice with a price needs the gold, unless every choice is beyond the purse. */
export function canChoose(quest: Quest, index: number): boolean {
  const affordable = (openEvent(quest)?.choices ?? []).map(({ gold }) => quest.purse + handfuls(quest, gold) >= 0);
  return affordable[index] === true || !affordable.includes(true);
}

/** The gold that an upshot's handfuls come to, now. */
export function upshotGold(quest: Quest, { gold }: Upshot): number {
  return purseChange(quest, handfuls(quest, Math.min(gold, quest.windfalls)));
}

function befall(quest: Quest, id: string, upshot: Upshot & { text: string }): void {
  quest.news.push({ kind: 'happened', id, text: upshot.text });
  changeHealth(quest, partyOf(quest), () => eventHealth(quest, upshot.health), 1);
  changePurse(quest, upshotGold(quest, upshot));
  quest.windfalls = Math.max(0, quest.windfalls - Math.max(0, upshot.gold));
  addLuck(quest, upshot.luck);
}

function walkOn(run: Run): void {
  const { quest } = run;
  const { kind, depth } = here(quest);
  const isAmbushed = quest.ways[depth]?.hasAmbush && kind !== 'fight' && kind !== 'boss';
  if (isAmbushed) quest.news.push({ kind: quest.companion ? 'ambush-avoided' : 'ambushed' });
  if (isAmbushed && !quest.companion) beginFight(run, 'ambush');
  else arrive(run);
}

export function arrive(run: Run): void {
  const { quest } = run;
  const { kind, contents } = here(quest);
  quest.stage = 'room';
  if (kind === 'fight' || kind === 'boss') beginFight(run, 'fight');
  if (quest.stage !== 'room' || contents.challenge || contents.offers) return;
  quest.visit.isSettled = true;
  if (kind !== 'treasure') return;
  quest.news.push({ kind: 'chest' });
  quest.story.push({ kind: 'chest', room: hereIndex(quest) });
  claimTreasure(quest);
}

function walkWithCompanion(quest: Quest): void {
  const { companion } = quest;
  if (!companion) return;
  if (companion.roomsLeft-- > 0 && here(quest).kind !== 'boss') return;
  const { id, name, lines } = companion.npc;
  if (lines.farewell) quest.news.push({ kind: 'said', id, name, text: lines.farewell });
  quest.news.push({ kind: 'parted', id, name });
  quest.companion = null;
}

/** The whole state is stored on every move, so what can no longer be reached is let go. */
function forgetWhatIsBehind(quest: Quest): void {
  const current = here(quest);
  for (const room of quest.rooms) if (room !== current && room.depth <= current.depth) room.contents = {};
  quest.ways = quest.ways.map((way, depth) => (depth < current.depth ? {} : way));
}

import { FORGE } from '../../controls/growth.js';
import type { Catalog } from '../../engine/catalog.js';
import { type Character, gearOf } from '../../engine/character/hero.js';
import { sellingPrice } from '../../engine/character/items.js';
import { asPerk, GEAR_KINDS, type GearKind, type RankedPerk, rankedPerks, wornPerk } from '../../engine/forge/perks.js';
import { reforgeOdds, reforgePrice, scrapFrom, sparesIn } from '../../engine/forge/reforge.js';
import type { Achievement } from '../../engine/goals/achievements.js';
import type { Bag } from '../../engine/shop/bag.js';
import { t } from '../../language/say.js';
import { screenAbout } from '../character/pinned.js';
import { describeModifiers } from '../describe.js';
import { nextSteps, stepButton } from '../next-steps.js';
import { achievementLine } from '../rewards.js';
import { button, buttons, menu, type Screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { dotted, lines, plain } from '../text.js';
import { itemName } from './item.js';

/** As many kinds of spare as a phone shows without scrolling. */
const LISTED_SPARES = 15;

/** "Honed 2". Not escaped. */
export function perkName({ perk, rank }: RankedPerk): string {
  return t('forged-perk', { perk, rank });
}

function perkTitle(ranked: RankedPerk): string {
  return `${ranked.perk.emoji} **${plain(perkName(ranked))}**`;
}

function perkRules(catalog: Catalog, ranked: RankedPerk): string {
  return `-# ${plain(describeModifiers(asPerk(ranked), catalog))}`;
}

function perkLines(catalog: Catalog, ranked: RankedPerk): string {
  return lines(perkTitle(ranked), perkRules(catalog, ranked));
}

function meansLine({ name, gold, scrap }: Character): string {
  return `${EMOJI.gold} ${t('forge.means', { name: plain(name), gold, scrap })}`;
}

function gearLines(catalog: Catalog, character: Character, gear: GearKind): string {
  const item = gearOf(catalog, character)[gear];
  if (!item) return t('anvil-bare', { gear });
  const worn = wornPerk(catalog, character.forged, gear);
  return lines(itemName(item), worn ? perkLines(catalog, worn) : `-# ${t('forge.no-perk')}`);
}

export function forgeScreen(catalog: Catalog, { character, stacks, isInMatch }: Bag, salvaged?: number): Screen {
  const characterId = character.id;
  const scrap = scrapFrom(sparesIn(stacks));
  return screenAbout(
    character,
    {
      title: `⚒️ ${t('forge.title')}`,
      description: lines(
        `${salvaged ? `${EMOJI.ready} ${t('forge.salvaged', { scrap: salvaged })}` : t('forge')}\n`,
        meansLine(character),
        scrap > 0 ? t('forge.spares', { scrap }) : t('forge.no-spares'),
      ),
      fields: GEAR_KINDS.map((gear) => ({ name: t(`forge.${gear}`), value: gearLines(catalog, character, gear) })),
    },
    buttons(
      scrap > 0 && button(t('forge.salvage'), FORGE.spares({ characterId }), { style: 'primary', emoji: '🔩' }),
      ...GEAR_KINDS.map((gear) =>
        button(t(`forge.${gear}`), FORGE.anvil({ characterId, gear }), { style: 'primary', emoji: '⚒️' }),
      ),
    ),
    buttons(stepButton(isInMatch ? 'board' : 'fight'), stepButton('inventory'), stepButton('home')),
  );
}

export function sparesScreen({ character, stacks }: Bag): Screen {
  const spares = sparesIn(stacks).sort((a, b) => b.item.price - a.item.price);
  if (spares.length === 0) return screenAbout(character, { description: t('forge.no-spares') }, nextSteps('forge'));
  const scrap = scrapFrom(spares);
  const gold = spares.reduce((total, { item, count }) => total + count * sellingPrice(item), 0);
  const { id, version } = character;
  return screenAbout(
    character,
    {
      title: `🔩 ${t('salvage.title')}`,
      description: lines(
        `${t('salvage', { gold })}\n`,
        ...spares
          .slice(0, LISTED_SPARES)
          .map((spare) => dotted(itemName(spare.item, spare.count), t('salvage.scrap', { scrap: spare.scrap }))),
        spares.length > LISTED_SPARES && t('salvage.more', { count: spares.length - LISTED_SPARES }),
      ),
    },
    buttons(
      button(t('salvage.confirm', { scrap }), FORGE.salvage({ id, version }), { style: 'danger' }),
      stepButton('forge'),
    ),
  );
}

/** One piece of gear: what it wears, and the exact odds of the next reforging. */
export function anvilScreen(
  catalog: Catalog,
  { character, isInMatch }: Bag,
  gear: GearKind,
  news?: { rolled: RankedPerk; achievements: Achievement[] },
): Screen {
  const { id, version, forged } = character;
  const { outcomes, outOf } = reforgeOdds(catalog, forged, gear);
  const price = reforgePrice(catalog, forged, gear);
  const isShort = price.gold > character.gold || price.scrap > character.scrap;
  const worn = wornPerk(catalog, forged, gear)?.perk;
  const choices = rankedPerks(catalog, forged, gear)
    .filter(({ perk, rank }) => rank > 0 && perk !== worn)
    .map((one) => ({
      label: perkName(one),
      value: one.perk.id,
      emoji: one.perk.emoji,
      description: describeModifiers(asPerk(one), catalog),
    }));
  const rolled =
    news &&
    t(news.rolled.perk === worn ? 'anvil.rolled' : 'anvil.rolled-spare', { perk: plain(perkName(news.rolled)) });
  return screenAbout(
    character,
    {
      title: `⚒️ ${t(`forge.${gear}`)}`,
      // A phone shows the foot of a message: what has just happened goes there.
      description: lines(
        t(outcomes.length > 0 ? 'anvil' : 'anvil.finished'),
        ...outcomes.map((one) => dotted(perkTitle(one), t('anvil.chance', { chances: one.perk.weight, outOf }))),
        rolled &&
          `\n${lines(`${EMOJI.ready} ${rolled}`, news.rolled.perk !== worn && perkRules(catalog, news.rolled), ...news.achievements.map(achievementLine))}`,
        `\n${gearLines(catalog, character, gear)}`,
        isInMatch && t('item-done.from-next-match'),
        meansLine(character),
        outcomes.length > 0 && isShort && t('anvil.too-dear', { ...price }),
      ),
    },
    menu(FORGE.wear({ characterId: id, gear }), t('anvil.wear'), choices),
    buttons(
      outcomes.length > 0 &&
        button(t('anvil.reforge', { ...price }), FORGE.reforge({ id, version, gear }), {
          style: 'success',
          disabled: isShort || !gearOf(catalog, character)[gear],
        }),
      outcomes.length > 0 && button(t('anvil.explain'), FORGE.perks({ characterId: id, gear }), { emoji: '📖' }),
      stepButton('forge'),
    ),
  );
}

/** What each perk does, at the rank that the next reforging would give. */
export function perksScreen(catalog: Catalog, { character }: Bag, gear: GearKind): Screen {
  const { outcomes } = reforgeOdds(catalog, character.forged, gear);
  const description = lines(...outcomes.map((one) => perkLines(catalog, one))) || t('anvil.finished');
  return screenAbout(
    character,
    { title: `📖 ${t('anvil.explain')}`, description },
    buttons(
      button(t(`forge.${gear}`), FORGE.anvil({ characterId: character.id, gear }), { style: 'primary', emoji: '⚒️' }),
    ),
  );
}

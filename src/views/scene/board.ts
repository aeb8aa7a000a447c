import { SCENE } from '../../controls/table.js';
import { present } from '../../engine/scene/figure.js';
import { type CastMember, LOG_LIFE_DAYS, type Scene } from '../../engine/scene/scene.js';
import { whoseTurn } from '../../engine/scene/turns.js';
import { namedCast } from '../../language/cast.js';
import { t } from '../../language/say.js';
import { SHOWN_HASH_DIGITS } from '../fight/board.js';
import { type Button, button, buttons, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { commas, dotted, lines, plain } from '../text.js';
import { conditionText } from './entries.js';

export function titleOf({ title }: Scene): string {
  return title || t('scene-untitled');
}

export function logButton(id: number): Button {
  return button(t('scene-button.log'), SCENE.log({ id }), { emoji: '📜' });
}

export function sceneBoard(scene: Scene): Screen {
  const { id, round, seed, masterId } = scene;
  const current = seed ? undefined : whoseTurn(scene.cast, scene.turnOf);
  const named = namedCast(present(scene.cast));
  const turn = named.find(({ member }) => member === current);
  const commitment = t('scene-footer', { scene: String(id), hash: scene.seedHash.slice(0, SHOWN_HASH_DIGITS) });
  const card = screen(
    {
      title: `🎭 ${dotted(plain(titleOf(scene)), t('scene-round', { round }))}`,
      description: lines(
        scene.setting ? `${plain(scene.setting)}\n` : null,
        ...named.map(({ member, name }) => figureLine(member, name, member === current)),
        turn && `\n${t('scene-turn', { name: plain(turn.name) })}`,
        seed
          ? `\n${t('scene-is-over', { days: LOG_LIFE_DAYS })}`
          : !named.some(({ member }) => member.kit) && t('scene-empty'),
      ),
      color: seed ? 'slate' : 'purple',
      footer: lines(commitment, seed && t('fight-footer-seed', { seed })),
    },
    seed ? buttons(logButton(id)) : controls(scene, current),
  );
  return { ...card, content: masterId ? t('scene-run-by', { master: `<@${masterId}>` }) : t('scene-run-by.nobody') };
}

function figureLine({ emoji, health, max, conditions }: CastMember, name: string, isTurn: boolean): string {
  const held = commas(conditions.map((condition) => conditionText(condition, plain)));
  const figure = `${isTurn ? '▶️ ' : ''}${emoji} **${plain(name)}**`;
  return dotted(figure, `${health === 0 ? EMOJI.fallen : EMOJI.health} ${health}/${max}`, held && `*${held}*`);
}

function controls({ id, round }: Scene, current: CastMember | undefined) {
  return [
    ...buttons(
      button(t('scene-button.act'), SCENE.moves({ id }), { style: 'primary', emoji: EMOJI.attack }),
      button(t('scene-button.speak'), SCENE.speak({ id }), { emoji: '💬' }),
      current && button(t('scene-button.pass'), SCENE.pass({ id, round, who: current.id }), { emoji: '⏭️' }),
    ),
    ...buttons(button(t('scene-button.join'), SCENE.join({ id }), { style: 'success' }), logButton(id)),
  ];
}

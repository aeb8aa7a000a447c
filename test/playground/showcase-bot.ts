import { createCanvas } from '@napi-rs/canvas';
import { MessageFlags } from 'discord.js';
import { button, field, menu, row } from './bare-bot.js';

function picture(name, width, height) {
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext('2d');
  pen.fillStyle = '#7a3b2e';
  pen.fillRect(0, 0, width, height);
  return { name, attachment: canvas.toBuffer('image/png'), description: `A picture called ${name}` };
}

function board(round, userId) {
  const description = [
    `## Goblin ambush\n<@${userId}> must act <t:${Math.floor(Date.now() / 1000) + 7200}:R>.`,
    '- **Thorin** rolls `17`\n- *Goblin* takes __12__\n1. First\n> A quote\n-# Small print',
  ].join('\n');
  const fields = ['Thorin', 'Goblin', 'Dragon'].map((name) => ({ name, value: '❤️ `█████░░░` 60/100', inline: true }));
  const images = { image: { url: 'attachment://scene.png' }, thumbnail: { url: 'attachment://face.png' } };
  return {
    embeds: [
      { title: `Round ${round}`, color: 0xe0a030, description, fields, footer: { text: 'The **footer**' }, ...images },
    ],
    components: [
      row(
        button('Attack', { style: 4, emoji: { name: '⚔️' } }),
        ...['Secret', 'Rename', 'Broken'].map((it) => button(it, { style: 2 })),
        button('Off', { disabled: true }),
      ),
      row(menu(['a', 'b'], { placeholder: 'One' })),
      row(menu(['x', 'y', 'z'], { custom_id: 'several', max_values: 2 })),
    ],
  };
}

const PRIVATE = { flags: MessageFlags.Ephemeral };

/** Uses every feature that the page draws. `/pack list` thinks until `gate.open` is called. */
export function showcase(gate: { open?: () => void }) {
  let round = 1;
  const handlers = {
    ping: (it) =>
      it.reply({ ...board(round, it.user.id), files: [picture('scene.png', 800, 300), picture('face.png', 96, 96)] }),
    Attack: (it) => it.update(board(++round, it.user.id)),
    Secret: (it) => it.reply({ content: `For ${it.user.displayName} alone`, ...PRIVATE }),
    Broken: (it) => it.reply('x'.repeat(2001)).catch(() => {}),
    Rename: (it) =>
      it.showModal({ custom_id: 'form', title: 'Rename', components: [field('name', { min_length: 2 })] }),
    form: (it) => it.reply(`Now called ${it.fields.getTextInputValue('name')}`),
    create: (it) =>
      it.reply(it.options.data.map(({ name, value, user }) => `${name}=${user?.displayName ?? value}`).join(' ')),
    use(it) {
      if (it.isAutocomplete()) return it.respond([{ name: `Red ${it.options.getFocused()}ion`, value: 'potion-1' }]);
      const text = it.options.getString('item').replaceAll('\\n', '\n');
      return text === 'nothing' ? undefined : it.reply({ embeds: [{ description: text }] });
    },
    async pack(it) {
      await it.deferReply(PRIVATE);
      const file = it.options.getAttachment('file');
      if (!file) {
        gate.open = () => it.editReply('No packs');
        return;
      }
      const text = await (await fetch(file.url)).text();
      await it.editReply({ files: [{ name: 'copy.yaml', attachment: Buffer.from(text) }] });
    },
  };
  return (it) =>
    it.isStringSelectMenu() ? it.reply(`Picked ${it.values}`) : handlers[it.commandName ?? it.customId](it);
}

// The yardstick: discord.js as it comes, with no database, answering every press with one fixed embed.
import { ActionRowBuilder, ButtonBuilder, ButtonStyle, Client, Events, GatewayIntentBits } from 'discord.js';

const button = new ButtonBuilder().setCustomId('press').setLabel('Attack').setStyle(ButtonStyle.Danger);
const message = {
  embeds: [{ title: 'Fight', description: 'Arthur attacked Dragon!' }],
  components: [new ActionRowBuilder<ButtonBuilder>().addComponents(button).toJSON()],
};

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });
client.once(Events.ClientReady, ({ application }) => application.commands.set([{ name: 'fight', description: 'Go' }]));
client.on(Events.InteractionCreate, async (interaction) => {
  if (interaction.isButton()) await interaction.update(message);
  else if (interaction.isChatInputCommand()) await interaction.reply(message);
});
await client.login(process.env.DISCORD_TOKEN);

/** Discord's own client stopping a user: the bot never hears of the attempt. */
export class Blocked extends Error {
  override name = 'Blocked';
}

/** Discord's error codes, with the HTTP status and wording of each and whether a careful bot can avoid it. */
const REASONS = {
  unauthorized: { status: 401, code: 0, message: '401: Unauthorized', isBug: false },
  unknownRoute: { status: 404, code: 0, message: '404: Not Found', isBug: true },
  unknownChannel: { status: 404, code: 10003, message: 'Unknown Channel', isBug: false },
  unknownGuild: { status: 404, code: 10004, message: 'Unknown Guild', isBug: false },
  unknownMember: { status: 404, code: 10007, message: 'Unknown Member', isBug: false },
  unknownRole: { status: 404, code: 10011, message: 'Unknown Role', isBug: false },
  unknownMessage: { status: 404, code: 10008, message: 'Unknown Message', isBug: false },
  unknownUser: { status: 404, code: 10013, message: 'Unknown User', isBug: false },
  unknownWebhook: { status: 404, code: 10015, message: 'Unknown Webhook', isBug: true },
  unknownInteraction: { status: 404, code: 10062, message: 'Unknown interaction', isBug: true },
  wrongApplication: { status: 403, code: 20012, message: 'You are not authorized for this application', isBug: true },
  tooLarge: { status: 413, code: 40005, message: 'Request entity too large', isBug: true },
  acknowledged: { status: 400, code: 40060, message: 'Interaction has already been acknowledged.', isBug: true },
  missingAccess: { status: 403, code: 50001, message: 'Missing Access', isBug: false },
  emptyMessage: { status: 400, code: 50006, message: 'Cannot send an empty message', isBug: true },
  dmRefused: { status: 403, code: 50007, message: 'Cannot send messages to this user', isBug: false },
  missingPermissions: { status: 403, code: 50013, message: 'Missing Permissions', isBug: false },
  expiredToken: { status: 401, code: 50027, message: 'Invalid Webhook Token', isBug: true },
  invalidBody: { status: 400, code: 50035, message: 'Invalid Form Body', isBug: true },
  threadArchived: { status: 400, code: 50083, message: 'Thread is archived', isBug: false },
  invalidJson: { status: 400, code: 50109, message: 'The request body contains invalid JSON.', isBug: true },
  threadLocked: { status: 403, code: 160005, message: 'Thread is locked', isBug: false },
} as const;

interface Particulars {
  detail?: string;
  /** Where in the body the fault lies. */
  path?: readonly PropertyKey[];
  isBug?: boolean;
}

/** Discord saying no to the bot. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: number;
  readonly isBug: boolean;
  readonly body: object;

  constructor(reason: keyof typeof REASONS, { detail, path, isBug }: Particulars = {}) {
    const { status, code, message } = REASONS[reason];
    super([message, path?.join('.'), detail].filter(Boolean).join(': '));
    this.status = status;
    this.code = code;
    this.isBug = isBug ?? REASONS[reason].isBug;
    const errors = path?.reduceRight<object>((inner, key) => ({ [key]: inner }), {
      _errors: [{ code: 'INVALID', message: detail }],
    });
    this.body = { code, message, errors };
  }
}

/** A request that shows a bug in the bot. `code` is Discord's, or 0 where Discord has none. */
export interface Violation {
  route: string;
  code: number;
  message: string;
}

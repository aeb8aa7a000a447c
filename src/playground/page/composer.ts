import type { Request, Result, Seat } from '../protocol.js';
import { type Choice, OptionType } from '../stand-in/command-line.js';
import type { Ask } from './connection.js';
import { find } from './dom.js';
import { Picker } from './picker.js';
import { advise, type Suggestion, tryParse, valueSuggestions } from './suggestions.js';

const AUTOCOMPLETE_DELAY_MS = 120;
const MAX_FILE_BYTES = 10 * 2 ** 20;

type Values = Extract<Request, { kind: 'run' }>['values'];

function toBase64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(',').pop() ?? '');
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** The command line at the foot of the channel. */
export class Composer {
  private readonly input = find<HTMLInputElement>('line');
  private readonly fileInput = find<HTMLInputElement>('file');
  private readonly picker = new Picker(this.input, (suggestion) => this.accept(suggestion));
  /** By option, the choice last picked: the line shows its name, and the bot gets its value. */
  private readonly chosen = new Map<string, Choice>();
  private file?: { name: string; base64: string };
  private seat?: Seat;
  private lastLine = '';
  private completeTimer?: number;

  constructor(private readonly ask: Ask) {
    const { input, picker } = this;
    input.oninput = () => this.type(input.value);
    input.onfocus = () => this.advise();
    input.onblur = () => picker.show();
    input.onkeydown = (event) => {
      if (event.isComposing) return;
      const isRecall = event.key === 'ArrowUp' && !input.value;
      if (isRecall) this.type(this.lastLine);
      if (isRecall || picker.handleKey(event)) event.preventDefault();
    };
    this.fileInput.onchange = () => this.attach();
    find('slash').onclick = () => this.type(input.value || '/');
    find('composer').onsubmit = (event) => {
      event.preventDefault();
      if (input.value.trim()) this.send(input.value.trim());
    };
  }

  sit(seat: Seat): void {
    this.seat = seat;
    this.input.placeholder = `Type / for commands, as ${seat.player.name}`;
    this.say('');
  }

  say(text: string, isError = false): void {
    Object.assign(find('status'), { textContent: text, className: isError ? 'error' : '' });
  }

  /** Sends a line. One that is refused comes back to be corrected. */
  async send(line: string): Promise<void> {
    this.type('');
    this.lastLine = line;
    this.say('Sending command…');
    const { blocked }: Result = line.startsWith('/')
      ? await this.ask({ kind: 'run', line, values: this.valuesFor(line) })
      : { blocked: 'The bot hears only commands. Try /play.' };
    if (blocked && !this.input.value) this.input.value = line;
    this.say(blocked ?? '', true);
  }

  private type(line: string): void {
    if (this.input.value !== line) this.input.value = line;
    this.input.focus();
    this.say('');
    this.advise();
  }

  private advise(): void {
    const line = this.input.value;
    const advice = this.seat && advise(line, this.seat);
    this.picker.show(advice);
    clearTimeout(this.completeTimer);
    const typed = advice?.toComplete;
    if (!typed) return;
    this.completeTimer = window.setTimeout(async () => {
      const { choices } = await this.ask({ kind: 'complete', line });
      if (this.input.value !== line || document.activeElement !== this.input) return;
      const detail = !choices
        ? 'Loading options failed.'
        : choices.length
          ? advice.detail
          : 'No options match your search.';
      this.picker.show({ ...advice, detail, suggestions: valueSuggestions(line, typed, choices ?? []) });
    }, AUTOCOMPLETE_DELAY_MS);
  }

  private accept({ line, chosen, wantsFile }: Suggestion): void {
    if (chosen) this.chosen.set(chosen.option, chosen.choice);
    this.type(line);
    this.input.scrollLeft = this.input.scrollWidth;
    if (wantsFile) this.fileInput.click();
  }

  private async attach(): Promise<void> {
    const [file] = this.fileInput.files ?? [];
    this.fileInput.value = '';
    if (!file) return;
    if (file.size > MAX_FILE_BYTES) return this.say('A file can be at most 10 MiB.', true);
    try {
      this.file = { name: file.name, base64: await toBase64(file) };
      this.type(`${this.input.value}${file.name} `);
    } catch {
      this.say(`${file.name} could not be read.`, true);
    }
  }

  private valuesFor(line: string): Values {
    const values: Values = {};
    for (const { option, text } of (this.seat && tryParse(line, this.seat))?.typed ?? []) {
      const choice = this.chosen.get(option.name);
      if (option.type === OptionType.attachment && this.file?.name.trim() === text) values[option.name] = this.file;
      else if (option.autocomplete && choice?.name.trim() === text) values[option.name] = choice.value;
    }
    return values;
  }
}

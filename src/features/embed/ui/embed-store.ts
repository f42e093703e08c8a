import { memoryBacking } from "../../../storage/backing.ts";
import { fingerprint } from "../../../storage/fingerprint.ts";
import { predictions } from "../../prediction/index.ts";
import { keyOf, parseRecord, savedAtOf, type RecordKind } from "../../../storage/record.ts";
import { Store } from "../../../storage/store.ts";
import { collectWork, parseForeignRecord, type Work } from "../../../storage/work-file.ts";
import type { LocalCopy, Texts } from "./local-copy.ts";
import { earned, isProof, isWin } from "./score.ts";

function textsOf({ records, damaged }: Work): Texts {
  const texts = new Map(damaged);
  for (const [key, record] of records) texts.set(key, JSON.stringify(record));
  return texts;
}

const isSame = (a?: string, b?: string): boolean => fingerprint("", a) === fingerprint("", b);
const isPrediction = (key: string): boolean => key.startsWith(keyOf(predictions, ""));

/** A result stands, and so does a first choice: neither has versions to choose between. */
function isResult(key: string, text: string | undefined): boolean {
  return text !== undefined && (isPrediction(key) || isProof(key, parseRecord(text)));
}

/**
 * The work in one embed. It is held in memory, and in a local copy until the parent has given back
 * real state. Anyone who has used this browser may have left that copy, so it proves nothing.
 */
export class EmbedStore extends Store {
  /** The records that gave way to the parent's or a backup's. The reader can switch to them. */
  other: Texts = new Map();
  isKeptByParent = false;
  /** Hears what the reader does, as against what is restored. */
  onEdit?: () => void;
  /** Hears when the work, or where it is kept, may have changed. */
  onChange?: () => void;
  private readonly id: string;
  private copy: LocalCopy;
  private stopFollowing: () => void;
  /** The keys of records that came from neither this reader nor the parent. */
  private readonly unproven = new Set<string>();
  /** For each record that the reader has changed and the parent may lack, its text before that. */
  private readonly edited = new Map<string, string | undefined>();
  private hasAnswer = false;

  constructor(id: string, copy: LocalCopy) {
    super(memoryBacking());
    this.id = id;
    this.copy = copy;
    this.followCopy();
    this.stopFollowing = copy.subscribe(() => this.followCopy());
  }

  /** Whether some of the work would be lost with this page. */
  get isUnsaved(): boolean {
    return !this.isKeptByParent && this.copy.isUnsaved;
  }

  /** Whether the work shows a point that this reader has yet to earn. */
  get hasUnprovenResult(): boolean {
    return [...this.unproven].some((key) => isProof(key, parseRecord(this.text(key))));
  }

  override set<T>(kind: RecordKind<T>, id: string, data: T | undefined): void {
    const key = keyOf(kind, id);
    const before = this.text(key);
    super.set(kind, id, data);
    const record = parseRecord(this.text(key));
    // Passing again with the same code changes nothing, but makes the pass this reader's.
    if (this.text(key) === before && !(this.unproven.has(key) && isProof(key, record))) return;
    this.unproven.delete(key);
    if (!this.edited.has(key)) this.edited.set(key, before);
    if (isWin(key, record)) this.set(earned, this.id, true);
    this.save();
    this.onEdit?.();
  }

  /** What the parent may be told. An unproven result is left out, or it would come back as proof. */
  forParent(course: string): { score: 0 | 1; work: Work } {
    const work = { ...collectWork(this, course), embed: this.id };
    for (const key of this.unproven) {
      if (isProof(key, work.records.get(key))) work.records.delete(key);
    }
    const hasProof = [...work.records].some(([key, record]) => isProof(key, record));
    return { score: hasProof ? 1 : 0, work };
  }

  markReported(): void {
    if (this.isKeptByParent) this.edited.clear();
  }

  /** Takes the parent's answer: its saved work, or none. */
  restore(work: Work | undefined): void {
    this.hasAnswer = true;
    if (work) {
      this.takeUp(textsOf(work));
      this.unproven.clear();
      this.isKeptByParent = true;
    }
    this.save();
  }

  /** Moves to the local copy of the user whom the parent has named. */
  changeCopy(copy: LocalCopy): void {
    const { work, other } = copy.readNew();
    this.other = new Map([...other, ...this.other]);
    this.takeUp(work);
    this.stopFollowing();
    const old = this.copy;
    this.copy = copy;
    this.stopFollowing = copy.subscribe(() => this.followCopy());
    this.save();
    old.write(new Map(), new Map());
  }

  openBackup(work: Work): void {
    this.switchTo(textsOf(work));
  }

  switchToOther(): void {
    const { other } = this;
    this.other = new Map();
    this.switchTo(other);
  }

  discardOther(): void {
    this.other = new Map();
    this.save();
  }

  private switchTo(texts: Texts): void {
    for (const [key, text] of texts) {
      const current = this.text(key);
      const record = parseForeignRecord(text);
      if (!record || isResult(key, current) || isSame(current, text)) continue;
      if (current !== undefined) this.other.set(key, current);
      if (!this.edited.has(key)) this.edited.set(key, current);
      this.unproven.add(key);
      const savedAt = Math.max(Date.now(), savedAtOf(current) + 1);
      this.setText(key, JSON.stringify({ ...record, savedAt }));
    }
    this.save();
    this.onEdit?.();
  }

  /** Saved work is used, unless what is here was made from it. What gives way is the other version. */
  private takeUp(saved: Texts): void {
    for (const key of new Set([...this.keys(), ...saved.keys()])) {
      const [here, there] = [this.text(key), saved.get(key)];
      const isEdited = this.edited.has(key);
      const isOursNewer = isEdited
        ? there === undefined || isSame(this.edited.get(key), there)
        : this.isKeptByParent && savedAtOf(here) >= savedAtOf(there);
      const isUnearned = this.unproven.has(key) && isResult(key, here);
      if (isSame(here, there) || (isOursNewer && !isUnearned)) continue;
      const isOnlyHere = isEdited || !this.isKeptByParent;
      if (here && isOnlyHere && !isResult(key, here)) this.other.set(key, here);
      this.inherit(key, there);
    }
  }

  private followCopy(): void {
    if (!this.isKeptByParent) {
      const { work, other } = this.copy.readNew();
      for (const [key, text] of other) this.other.set(key, text);
      for (const [key, text] of work) {
        // Another tab's pass must not take the place of one that this reader has earned.
        if (this.unproven.has(key) || !isResult(key, this.text(key))) this.inherit(key, text);
      }
    }
    this.onChange?.();
  }

  private inherit(key: string, text: string | undefined): void {
    this.edited.delete(key);
    this.unproven.add(key);
    this.setText(key, text);
  }

  private save(): void {
    // A choice cannot be made afresh, so under a parent that scores none is left for the next reader.
    const isCopied = (key: string) =>
      !this.isKeptByParent && !(this.hasAnswer && isPrediction(key));
    const keys = this.keys().filter(isCopied);
    this.copy.write(new Map(keys.map((key) => [key, this.text(key) ?? ""])), this.other);
    this.onChange?.();
  }
}

type Kind = Uint8ArrayConstructor | Int32ArrayConstructor | Float64ArrayConstructor;
export type Columns<Kinds extends Record<string, Kind>> = { [Name in keyof Kinds]: InstanceType<Kinds[Name]> };

/** Room costs nothing until it is written to, but each outgrown copy lingers, so a table below this grows eightfold. */
const LARGE_BYTES = 2 ** 25;

/** Rows of numbers, with a typed array for each field. A row costs one check for room, and makes no garbage. */
export class Table<Kinds extends Record<string, Kind>> {
  length = 0;
  /** Each array is replaced as it grows, so read it after `addRow`. */
  readonly columns: Columns<Kinds>;

  /** `room` is a multiple of 8, which keeps each array aligned. */
  constructor(
    private readonly kinds: Kinds,
    private room: number,
  ) {
    this.columns = this.allocate();
  }

  /** Makes room for a row, and returns its index. */
  addRow(): number {
    if (this.length === this.room) this.grow();
    return this.length++;
  }

  /** The rows so far, with no copy made. */
  view(): Columns<Kinds> {
    const views: Record<string, unknown> = {};
    for (const name in this.kinds) views[name] = this.columns[name].subarray(0, this.length);
    return views as Columns<Kinds>;
  }

  private grow(): void {
    this.room *= Object.values(this.columns)[0].buffer.byteLength < LARGE_BYTES ? 8 : 2;
    const longer = this.allocate();
    for (const name in longer) longer[name].set(this.columns[name]);
    Object.assign(this.columns, longer);
  }

  /** One buffer holds them all, since a small search would spend much of its time on allocating several. */
  private allocate(): Columns<Kinds> {
    const { kinds, room } = this;
    let bytes = 0;
    for (const name in kinds) bytes += room * kinds[name].BYTES_PER_ELEMENT;
    const buffer = new ArrayBuffer(bytes);
    const columns: Record<string, unknown> = {};
    for (const name in kinds) {
      bytes -= room * kinds[name].BYTES_PER_ELEMENT;
      columns[name] = new (kinds[name] as Int32ArrayConstructor)(buffer, bytes, room);
    }
    return columns as Columns<Kinds>;
  }
}

// The shapes and calls of `src/bokbulbok/web`, where each is explained. A test compares the two.

export interface Notice {
  title: string;
  lines: string[];
}

export interface Said {
  text: string;
  tone: "win" | "lose" | "wait" | "warn" | "plain";
}

export interface BallView {
  number: number;
  mark: string;
}

export interface GameView {
  balls: BallView[];
  rank: string;
  label: string;
}

export interface DrawView {
  numbers: number[];
  bonus: number;
}

export interface Upload {
  name: string;
  base64: string;
}

export interface CodeSeen {
  text: string | null;
  corners: number[][];
}

export interface PhotoSeen {
  name: string;
  codes: CodeSeen[] | null;
}

export interface GameData {
  numbers: number[];
  label: string | null;
}

export interface SlipData {
  round: number | null;
  games: GameData[];
  clue: string | null;
  source: string | null;
  sender: string | null;
  claimed: boolean;
}

export interface Batch {
  slips: SlipData[];
  notes: string[];
  skipped: string[];
  refused: Notice[];
  left_out: number;
  doubt: Notice | null;
}

export interface Latest {
  title: string;
  day: string;
  draw: DrawView | null;
  prizes: string[][];
  lack: Notice | null;
}

export interface RoundChoice {
  round: number;
  label: string;
}

export interface Rounds {
  latest: number;
  choices: RoundChoice[];
}

export interface Scanned {
  slip: SlipData | null;
  title: string;
  result: Said;
}

export interface Group {
  title: string;
  source: string;
  round: number | null;
  is_fixed: boolean;
  games: GameView[];
  more: string;
}

export interface RoundResult {
  title: string;
  draw: DrawView | null;
  source: string;
  games: GameView[];
  more: string;
  payouts: Notice[];
  is_open: boolean;
}

export interface ResultView {
  about: string;
  verdict: Said;
  amount: string;
  lines: string[];
  cautions: Notice[];
  lack: Notice | null;
  rounds: RoundResult[];
  notes: string[];
  brief: string;
  keep: RoundChoice[];
}

export interface KeptView {
  lines: string[];
  cautions: Notice[];
  repeats: Batch | null;
}

export interface Card {
  id: number;
  title: string;
  result: Said;
  lines: string[];
  note: string;
  games: GameView[];
  is_due: boolean;
  is_winner: boolean;
  is_claimed: boolean;
}

export interface RoundRow {
  round: number;
  title: string;
  about: string;
  result: Said;
}

export interface Bar {
  label: string;
  spent: number;
  won: number;
}

export interface WalletView {
  is_empty: boolean;
  amount: Said;
  about: string;
  news: Said[];
  untold: number[][];
  due: Card[];
  waiting: RoundRow[];
  lack: Notice | null;
  past: RoundRow[];
  has_more: boolean;
  chart: Bar[];
  balance: string[];
}

export interface RoundView {
  title: string;
  draw: DrawView | null;
  cards: Card[];
  has_more: boolean;
}

export interface Walk {
  length: number;
  seed: string;
  day: string | null;
  moves: string;
  aided: boolean;
}

export interface CrossingResult {
  verdict: Said;
  lines: string[];
  summary: string;
  grid: string[];
}

export interface CrossingView {
  title: string;
  status: string;
  story: string;
  attempt: number;
  position: number;
  sides: string[];
  broken: string | null;
  is_overdue: boolean;
  result: CrossingResult | null;
}

export interface Amount {
  won: string;
  games: string;
}

export interface Order {
  games: number;
  seed: string;
  picked: number[][];
}

export interface DrawingView {
  bought: string;
  balls: number[];
  steps: GameView[][];
  more: string;
}

export interface RankRow {
  rank: string;
  condition: string;
  prize: string;
  count: number;
}

export interface WeekView {
  number: number;
  title: string;
  verdict: Said;
  amount: string;
  place: number;
  draw: DrawView;
  table: RankRow[];
  rate: string;
  figures: string[];
  balance: number;
  games: GameView[];
  is_racing: boolean;
}

export interface Calls {
  "bridge.fresh"(length: number): Walk;
  "bridge.lengths"(): number[];
  "bridge.linked"(length: string, seed: string, begun: Walk[]): Walk;
  "bridge.show"(walk: Walk, with_learned: boolean): CrossingView;
  "bridge.streak"(walk: Walk): string;
  "bridge.today"(begun: Walk[]): Walk;
  "checker.bring_back"(removed: string): null;
  "checker.check"(batch: Batch): ResultView;
  "checker.keep"(batch: Batch, round: number, again: boolean): KeptView;
  "checker.restore"(uploads: Upload[]): KeptView;
  "checker.scan"(texts: string[]): Scanned[];
  "draws.import_history"(uploads: Upload[]): string;
  "draws.latest"(): Latest;
  "draws.rounds"(): Rounds;
  "draws.take"(document: string): boolean;
  "lotto.amounts"(): Amount[];
  "lotto.drawing"(order: Order): DrawingView;
  "lotto.fill"(order: Order, marks: number[]): Order;
  "lotto.order"(amount: string, seed: string): Order;
  "lotto.race"(order: Order, balls: number[], number: number): WeekView;
  "lotto.week"(order: Order, balls: number[], number: number, shown: number): WeekView;
  "tickets.needs_enlarging"(codes: CodeSeen[]): boolean;
  "tickets.preview"(batch: Batch): Group[];
  "tickets.read_files"(uploads: Upload[]): Batch;
  "tickets.read_numbers"(games: number[][], round: number): Batch;
  "tickets.read_paste"(text: string): Batch;
  "tickets.read_photos"(photos: PhotoSeen[]): Batch;
  "tickets.set_round"(batch: Batch, group: number, round: number): Batch;
  "tickets.without_serials"(text: string): string;
  "wallet.backup"(): string;
  "wallet.calendar"(id: number): string;
  "wallet.of_round"(round: number, shown: number): RoundView;
  "wallet.overview"(shown: number): WalletView;
  "wallet.remove"(id: number): string;
  "wallet.set_claimed"(id: number, claimed: boolean): null;
  "wallet.told"(ids: number[][]): null;
}

// Generated from the server's models by `python3 run.py types`. Do not edit.

export type Message =
  | Ping
  | InView
  | Go
  | Choose
  | AskUndo
  | Consent
  | ClientSeed
  | Plain
  | Sit
  | AboutSeat
  | Look
  | ChangeRules
  | Pace
  | AnswerClaim
  | React;
export type Sent = Update | ErrorMessage | Reaction | Notice | Pong;

export interface Protocol {
  message: Message;
  sent: Sent;
  Asked: Asked;
  Belongings: Belongings;
  Branch: Branch;
  Daily: Daily;
  DeviceCard: DeviceCard;
  DoorKey: DoorKey;
  DraftSheet: DraftSheet;
  Drafted: Drafted;
  FromPosition: FromPosition;
  Hello: Hello;
  Hint: Hint;
  Home: Home;
  HouseholdCard: HouseholdCard;
  Join: Join;
  KeptGames: KeptGames;
  KeptTable: KeptTable;
  KeyWanted: KeyWanted;
  Lesson: Lesson;
  LogAnswer: LogAnswer;
  LogSync: LogSync;
  Moment: Moment;
  NewTable: NewTable;
  PeopleSync: PeopleSync;
  PracticeSync: PracticeSync;
  Preset: Preset;
  PresetName: PresetName;
  Progress: Progress;
  PushKey: PushKey;
  Reach: Reach;
  RecordFile: RecordFile;
  Restored: Restored;
  Reviewed: Reviewed;
  Scores: Scores;
  SheetAnswer: SheetAnswer;
  SheetFile: SheetFile;
  StopCard: StopCard;
  Subscription: Subscription;
  TableId: TableId;
  TwinsSync: TwinsSync;
  Visit: Visit;
  Working: Working;
}
export interface Ping {
  type: "ping";
}
export interface InView {
  type: "in_view";
  seen: boolean;
}
export interface Go {
  at: number;
  type: "roll" | "deal";
}
export interface Choose {
  at: number;
  type: "move";
  move: {
    [k: string]: unknown;
  };
}
export interface AskUndo {
  at: number;
  type: "undo";
  assisted?: boolean;
}
export interface Consent {
  at: number;
  type: "consent";
  agree: boolean;
}
export interface ClientSeed {
  type: "client_seed";
  number: string;
}
export interface Plain {
  type: "start" | "resign" | "invite" | "clear_onlookers" | "rematch" | "change_game";
}
export interface Sit {
  type: "sit";
  seat: NewSeat;
}
export interface NewSeat {
  name: string;
  paint: "orange" | "blue" | "green" | "pink" | "yellow" | "violet" | "red" | "teal";
  bot?: string | null;
  dice?: number | null;
  starts?: boolean;
  child?: boolean;
  person?: string | null;
  character?: string | null;
}
export interface AboutSeat {
  type: "remove" | "move_up" | "make_host" | "stand_in" | "resume" | "claim" | "child" | "adult";
  paint: "orange" | "blue" | "green" | "pink" | "yellow" | "violet" | "red" | "teal";
}
export interface Look {
  type: "look";
  paint: "orange" | "blue" | "green" | "pink" | "yellow" | "violet" | "red" | "teal";
  new_paint: "orange" | "blue" | "green" | "pink" | "yellow" | "violet" | "red" | "teal";
  character?: string | null;
}
export interface ChangeRules {
  type: "rules";
  edition: string;
  options: {
    [k: string]: unknown;
  };
}
export interface Pace {
  type: "pace";
  speed: "slow" | "normal" | "fast" | "instant";
  timer: 0 | 15 | 30 | 60 | 120;
  hints?: boolean | null;
}
export interface AnswerClaim {
  type: "approve" | "deny";
  claim: number;
}
export interface React {
  type: "react";
  emoji: "clap" | "laugh" | "wow" | "cry" | "think" | "luck";
}
export interface Update {
  type: "update";
  table: TableState;
  you: You;
  events: Event[];
  fresh: boolean;
}
export interface TableState {
  id: string;
  edition: string;
  most_seats: number;
  seats: SeatCard[];
  onlookers: number;
  speed: "slow" | "normal" | "fast" | "instant";
  timer: number;
  children: boolean;
  hints: boolean;
  getting_ready: boolean;
  shared: boolean;
  code: string | null;
  commitment: string;
  later_commitments: string[];
  client_seeds: string[];
  rematch: string | null;
  at: number;
  due: "start" | "deal" | "roll" | "choice" | "bot" | "chance" | "nothing";
  tile: string | null;
  seconds_left: number | null;
  undo_asker: number | null;
  board: Board | null;
  ending: Ending | null;
  options: {
    [k: string]: unknown;
  };
  changing: boolean;
  tally: Score[];
  undo_awaited: number[];
  daily?: string | null;
  own_pace?: OwnPace | null;
  stop?: string | null;
  owner?: string | null;
}
export interface SeatCard {
  name: string;
  paint: "orange" | "blue" | "green" | "pink" | "yellow" | "violet" | "red" | "teal";
  bot: string | null;
  stand_in: boolean;
  present: boolean;
  hosts: boolean;
  child: boolean;
  hints: number;
  character: string | null;
  open: boolean;
  held_back: boolean;
  mostly_bot: boolean;
  elsewhere: boolean;
  person: string | null;
  dice: number | null;
  replaced: boolean;
}
export interface Board {
  edition: string;
  players: string[];
  options: Options;
  round: number;
  first: number;
  turn: number;
  to_move: number | null;
  question: string | null;
  paid_out: boolean;
  money: number[];
  notes: number[];
  chips: number[];
  seen: number[];
  hands: Standing[];
  casinos: Standing[];
  tiles: TileView[];
  roll: RolledDie[];
  black: number[];
  cards: CardView[];
  rivals: Rival[];
}
export interface Options {
  dice: number[];
  rounds: number;
  minimum: number;
  pile: number[];
  face_up: boolean;
  phantom: boolean;
  spare_white: "rolled" | "shared";
  money: "notes" | "pairs";
  big_die: boolean;
  chips: boolean;
  neutral: boolean;
  starter: "left" | "top_card";
  tie_break: "notes" | "notes_and_chips";
  tiles: string[];
  tile_casinos: 1 | 3 | 6;
  more_players: boolean;
  scaled_minimum: boolean;
  five_phantom: boolean;
  hundreds: boolean;
  kickers: boolean;
  rainbow: boolean;
  rainbow_worth: 0 | 40000;
  bonus_cards: boolean;
  action_cards: boolean;
  slot_machine: boolean;
  solo: boolean;
  level: number;
  rivals: 4 | 5;
  early_rivals: number;
  beat: "together" | "each";
}
export interface Standing {
  name: string;
  notes: number[];
  stakes: Stake[];
  barred: boolean;
  closed?: number[] | null;
}
export interface Stake {
  colour: number | ("white" | "neutral" | "grey" | "kicker" | "rival1" | "rival2" | "rival3" | "rival4" | "rival5");
  dice: ("big" | "small" | "black")[];
  count: number;
  tied: boolean;
  note: number;
  faces?: number[];
}
export interface TileView {
  id: string;
  casino: number;
  state: {
    [k: string]: number | number[] | null;
  };
  spaces: Standing[];
}
export interface RolledDie {
  colour: number | ("white" | "neutral" | "grey" | "kicker" | "rival1" | "rival2" | "rival3" | "rival4" | "rival5");
  size: "big" | "small" | "black";
  face: number;
}
export interface CardView {
  seat: number;
  kind: "bonus" | "action";
  face: number | string | null;
  shown: boolean;
}
export interface Rival {
  colour: number | ("white" | "neutral" | "grey" | "kicker" | "rival1" | "rival2" | "rival3" | "rival4" | "rival5");
  money: number;
  notes: number;
}
export interface Ending {
  winners: number[];
  takings: Taking[];
  rolls: number[][];
  assisted: boolean;
  seed: string;
  resigned: number | null;
}
export interface Taking {
  round: number;
  seat: number;
  amount: number;
  kind: "note" | "award" | "bonus" | "fine";
  casino: number | null;
  tile: string | null;
}
export interface Score {
  name: string;
  paint: "orange" | "blue" | "green" | "pink" | "yellow" | "violet" | "red" | "teal";
  wins: number;
  games: number;
  character: string | null;
}
export interface OwnPace {
  seats: number;
  days: number;
}
export interface You {
  seats: number[];
  host: boolean;
  gave_seed: boolean;
  options: Option[];
  secret: boolean;
  undo: ("free" | "assisted") | null;
  must_consent: boolean;
  claims: Claim[];
  cards: CardView[];
  can_resign: boolean;
  can_take_back: ("orange" | "blue" | "green" | "pink" | "yellow" | "violet" | "red" | "teal")[];
}
export interface Option {
  move: {
    [k: string]: unknown;
  };
  transfers: Transfer[];
  award: number;
  preview: Standing[];
}
export interface Transfer {
  colour: number | ("white" | "neutral" | "grey" | "kicker" | "rival1" | "rival2" | "rival3" | "rival4" | "rival5");
  size: "big" | "small" | "black";
  count: number;
  source: string;
  target: string;
  face?: number;
}
export interface Claim {
  id: number;
  paint: "orange" | "blue" | "green" | "pink" | "yellow" | "violet" | "red" | "teal";
  mine: boolean;
  asked: "you" | "holder" | "host" | "nobody" | "clock";
}
export interface Event {
  kind: string;
  round: number;
  who: number | ("white" | "neutral" | "grey" | "kicker" | "rival1" | "rival2" | "rival3" | "rival4" | "rival5") | null;
  casino: number | null;
  tile: string | null;
  amount: number;
  count: number;
  numbers: number[];
  transfers: Transfer[];
}
export interface ErrorMessage {
  type: "error";
  code: string;
  facts: {
    [k: string]: unknown;
  };
  message: string;
}
export interface Reaction {
  type: "reaction";
  seat: number | null;
  emoji: "clap" | "laugh" | "wow" | "cry" | "think" | "luck";
}
export interface Notice {
  type: "notice";
  kind: string;
  facts: {
    [k: string]: string;
  };
}
export interface Pong {
  type: "pong";
}
export interface Asked {
  position: {
    [k: string]: unknown;
  };
}
export interface Belongings {
  games?: number;
  sheets?: number;
  people?: number;
  presets?: number;
  results?: number;
  stays?: boolean;
}
export interface Branch {
  step: number;
}
export interface Daily {
  date: string;
  seat: NewSeat;
  /**
   * @maxItems 2
   */
  rivals: NewSeat[];
  speed?: "slow" | "normal" | "fast" | "instant";
}
export interface DeviceCard {
  id: number;
  name: string;
  added: number;
  seen: number;
  yours: boolean;
}
export interface DoorKey {
  key: string;
}
export interface DraftSheet {
  draft: Draft;
  most_players: number;
  rounds: number;
  notes: number[];
  tile_casinos: number;
  barrier: boolean;
  questions: string[];
  casinos: Standing[];
  tiles: TileSheet[];
  supplies: Supply[];
  hand: DraftDie[];
  needs: Reason[];
  position: {
    [k: string]: unknown;
  };
}
export interface Draft {
  edition: string;
  players: number;
  seats: DraftSeat[];
  casinos: DraftSpot[];
  options: {
    [k: string]: unknown;
  };
  tiles: DraftTile[];
  round: number;
  mover: number;
  turn: number | null;
  question: string;
  roll: {
    [k: string]: number[];
  };
  rest: {
    [k: string]: unknown;
  };
}
export interface DraftSeat {
  name?: string | null;
  paint?: ("orange" | "blue" | "green" | "pink" | "yellow" | "violet" | "red" | "teal") | null;
  money?: number;
  notes?: number;
  chips?: number | null;
  white?: number | null;
  kicker?: number | null;
}
export interface DraftSpot {
  notes: number[];
  small: {
    [k: string]: number;
  };
  big: (number | ("white" | "neutral" | "grey" | "kicker" | "rival1" | "rival2" | "rival3" | "rival4" | "rival5"))[];
  barred: boolean;
  machine: {
    [k: string]: unknown;
  };
}
export interface DraftTile {
  id: string;
  casino: number;
  state: {
    [k: string]: unknown;
  };
  spaces: {
    [k: string]: DraftSpot;
  };
}
export interface TileSheet {
  tile: TileView;
  choices: {
    [k: string]: (number | null)[];
  };
  groups: number[];
  room: {
    /**
     * @minItems 2
     * @maxItems 2
     */
    [k: string]: unknown[];
  };
}
export interface Supply {
  colour: number | ("white" | "neutral" | "grey" | "kicker" | "rival1" | "rival2" | "rival3" | "rival4" | "rival5");
  small: number;
  big: number | null;
}
export interface DraftDie {
  sort: string;
  colour: number | ("white" | "neutral" | "grey" | "kicker" | "rival1" | "rival2" | "rival3" | "rival4" | "rival5");
  size: "big" | "small" | "black";
}
export interface Reason {
  kind: string;
  who: number | ("white" | "neutral" | "grey" | "kicker" | "rival1" | "rival2" | "rival3" | "rival4" | "rival5") | null;
  casino: number | null;
  tile: string | null;
  amount: number;
  count: number;
}
export interface Drafted {
  draft: {
    [k: string]: unknown;
  };
  version?: 1 | 2;
}
export interface FromPosition {
  position: {
    [k: string]: unknown;
  };
  /**
   * @maxItems 8
   */
  seats: NewSeat[];
  speed?: "slow" | "normal" | "fast" | "instant";
}
export interface Hello {
  key?: string | null;
  confirmed?: boolean;
  name?: string;
}
export interface Hint {
  moves: Weighed[];
  exact: boolean;
  noise: number;
  rough: boolean;
  lost: boolean;
  doubts: Reason[];
}
export interface Weighed {
  move: {
    [k: string]: unknown;
  };
  value: number;
  reasons: Reason[];
  edge: Reason | null;
}
export interface Home {
  tables: Listed[];
  editions: EditionCard[];
  tiles: string[];
  bots: string[];
  reach: Reach;
  presets: Preset[];
  solo: SoloBest[];
  solo_of_five: SoloBest[];
  role: "owner" | "member" | "guest";
}
export interface Listed {
  id: string;
  edition: string;
  seats: SeatCard[];
  round: number;
  winners: number[] | null;
  updated: number;
  yours: boolean;
  damaged: boolean;
  shared: boolean;
  your_turn: boolean;
  deadline: number | null;
}
export interface EditionCard {
  name: string;
  fewest: number;
  most: number;
  defaults: {
    [k: string]: unknown;
  };
  for_two: {
    [k: string]: unknown;
  };
}
export interface Reach {
  addresses: string[];
  can_share: boolean;
}
export interface Preset {
  name: string;
  edition: string;
  options: {
    [k: string]: unknown;
  };
}
export interface SoloBest {
  level: number;
  games: number;
  wins: number;
  money: number;
  table?: string;
}
export interface HouseholdCard {
  id: number;
  guest: boolean;
  names: string[];
  games: number;
  seen: number;
}
export interface Join {
  code: string;
}
export interface KeptGames {
  tables: KeptTable[];
  /**
   * @maxItems 200
   */
  presets: Preset[];
  solo: SoloGame[];
  dailies: string[];
  format: "vegas-backup/1" | "vegas-backup/2";
}
export interface KeptTable {
  id: string;
  updated: number;
  secret: string;
  settings: string;
  header: string;
  lines: string[];
  review?: string | null;
  summary?: string | null;
}
export interface SoloGame {
  table: string;
  level: number;
  money: number;
  won: boolean;
  rivals?: number;
  played?: number;
}
export interface KeyWanted {
  seats?: boolean;
}
export interface Lesson {
  update: Update;
  words: string | null;
  pick: number | null;
}
export interface LogAnswer {
  version: number;
  role: "own" | "edit" | "view";
  on_screen: boolean;
  view_key: string;
  edit_key: string | null;
  marks: LogFact[];
}
export interface LogFact {
  id: string;
  at: number;
  value: LogHead | LogSetting | LogSeat | LogTile | LogStarter | LogEntry | LogCount | null;
  tag?: string;
  /**
   * @maxItems 500
   */
  saw?: string[];
}
export interface LogHead {
  kind: "head";
  edition: string;
  tie_break: "notes" | "notes_and_chips" | "together";
  rounds: number;
  slot: boolean;
  bonus: boolean;
  face_up: boolean;
  finished: boolean;
  played: number;
  /**
   * @minItems 1
   * @maxItems 16
   */
  players: LogPlayer[];
  steps?: boolean;
  on_screen?: boolean;
  children?: boolean;
  whole_fines?: boolean | null;
}
export interface LogPlayer {
  name: string;
  paint: "orange" | "blue" | "green" | "pink" | "yellow" | "violet" | "red" | "teal";
  bot: boolean;
  person?: string;
  mostly_bot?: boolean;
  replaced?: boolean;
  resigned?: boolean;
  seat?: number | null;
  extra_dice?: number;
}
export interface LogSetting {
  kind: "setting";
  rounds?: number | null;
  slot?: boolean | null;
  bonus?: boolean | null;
  face_up?: boolean | null;
  finished?: boolean | null;
  played?: number | null;
  steps?: boolean | null;
  children?: boolean | null;
  whole_fines?: boolean | null;
}
export interface LogSeat {
  kind: "player";
  seat: number;
  name?: string | null;
  paint?: ("orange" | "blue" | "green" | "pink" | "yellow" | "violet" | "red" | "teal") | null;
  bot?: boolean | null;
  person?: string | null;
  removed?: boolean | null;
  extra_dice?: number | null;
  same_as?: number | null;
}
export interface LogTile {
  kind: "tile";
  round: number;
  casino: number;
  tile: string | null;
}
export interface LogStarter {
  kind: "starter";
  round: number;
  seat: number;
}
export interface LogEntry {
  kind: "note" | "award" | "bonus" | "chips" | "fine" | "tie";
  round: number | null;
  casino: number | null;
  seat: number;
  amount: number;
  tile?: string | null;
  notes?: number | null;
}
export interface LogCount {
  kind: "dice";
  round: number;
  casino: number;
  /**
   * @maxItems 15
   */
  notes: number[];
  /**
   * @maxItems 66
   */
  dice: LogDice[];
}
export interface LogDice {
  colour: number | ("white" | "neutral" | "grey");
  face: number;
  small: number;
  big: number;
}
export interface LogSync {
  key?: string | null;
  version?: number;
  marks?: LogFact[];
  format?: number;
  restored?: boolean;
}
export interface Moment {
  at: number;
}
export interface NewTable {
  /**
   * @maxItems 8
   */
  seats: NewSeat[];
  edition?: string;
  options?: {
    [k: string]: unknown;
  };
  speed?: "slow" | "normal" | "fast" | "instant";
  invite?: boolean;
  children?: boolean;
  hints?: boolean;
  timer?: 0 | 15 | 30 | 60 | 120;
  friends?: number | null;
  days?: number;
}
export interface PeopleSync {
  marks: PersonFact[];
}
export interface PersonFact {
  id: string;
  at: number;
  value: PersonChange;
  tag?: string;
  /**
   * @maxItems 500
   */
  saw?: string[];
}
export interface PersonChange {
  person: string;
  name?: string | null;
  paint?: ("orange" | "blue" | "green" | "pink" | "yellow" | "violet" | "red" | "teal") | null;
  character?: string | null;
  child?: boolean | null;
  removed?: boolean | null;
  same_as?: string | null;
}
export interface PracticeSync {
  marks: PracticeFact[];
}
export interface PracticeFact {
  id: string;
  at: number;
  value: PuzzleResult | DailyResult;
  tag?: string;
  /**
   * @maxItems 500
   */
  saw?: string[];
}
export interface PuzzleResult {
  kind: "puzzle";
  owed: number;
}
export interface DailyResult {
  kind: "daily";
  date: string;
  person: string;
  /**
   * @maxItems 200
   */
  scores: number[];
}
export interface PresetName {
  name: string;
}
export interface Progress {
  games: GameSummary[];
  waiting: string[];
}
export interface GameSummary {
  table: string;
  daily: string | null;
  people: Played[];
  played: number;
  stop: string | null;
  accuracies: number[] | null;
}
export interface Played {
  name: string;
  person: string | null;
  decisions: number;
  placing: number;
  chips: number;
  tiles: number;
  luck: number;
  won: boolean;
  bots: {
    [k: string]: boolean;
  };
  puzzles: number[];
  scores: number[];
  accuracy?: number | null;
  stars?: boolean[];
}
export interface PushKey {
  key: string;
}
export interface RecordFile {
  data: string;
}
export interface Restored {
  ids: {
    [k: string]: string;
  };
  added: number;
  known: number;
  damaged: number;
  refused: {
    [k: string]: number;
  };
}
export interface Reviewed {
  table: TableState;
  review: Review;
  moments: Moment1[];
}
export interface Review {
  decisions: Decision[];
  turning_points: TurningPoint[];
  accounts: Account[];
}
export interface Decision {
  step: number;
  round: number;
  seat: number;
  question: string;
  move: {
    [k: string]: unknown;
  };
  hint: Hint;
  loss: number;
  grade: "forced" | "guess" | "best" | "close" | "slip" | "mistake" | "blunder";
  before: number[];
  after: number[];
  puzzle: boolean;
  score: number | null;
}
export interface TurningPoint {
  decision: number;
  seat: number;
  swing: number;
  cause: "dice" | "move";
}
export interface Account {
  start: number;
  own_play: number;
  others_play: number;
  luck: number;
  result: number;
  mistakes: number;
  accuracy: number;
}
export interface Moment1 {
  board: Board;
  options: Option[];
  cards: CardView[];
  draft: Draft;
}
export interface Scores {
  /**
   * @maxItems 500
   */
  logs: Scored[];
}
export interface Scored {
  id: string;
  version: number;
  summary: unknown[];
}
export interface SheetAnswer {
  games: SheetGame[];
  remarks: string[];
  problem: string | null;
  question: SheetQuestion | null;
  exported: string[][];
}
export interface SheetGame {
  edition: string;
  tie_break: "notes" | "notes_and_chips" | "together";
  players: string[];
  entries: LogEntry[];
  date: string;
  finished: boolean | null;
  whole_fines: boolean | null;
  resigned: number[];
}
export interface SheetQuestion {
  id: string;
  choices: string[][];
}
export interface SheetFile {
  data: string;
  language?: string;
  answers?: {
    [k: string]: string;
  };
}
export interface StopCard {
  name: string;
  goal: "win" | "cancel" | "second" | "pass" | "tile" | "no_fine" | "slot" | "kick" | "bonus" | "card";
  bots: string[];
  accuracy: number;
}
export interface Subscription {
  endpoint: string;
  p256dh: string;
  auth: string;
  language: string;
}
export interface TableId {
  id: string;
}
export interface TwinsSync {
  marks: TwinsFact[];
}
export interface TwinsFact {
  id: string;
  at: number;
  value: Twins;
  tag?: string;
  /**
   * @maxItems 500
   */
  saw?: string[];
}
export interface Twins {
  same_as: string;
}
export interface Visit {
  stop: string;
  seat: NewSeat;
  /**
   * @maxItems 3
   */
  rivals: NewSeat[];
  speed?: "slow" | "normal" | "fast" | "instant";
}
export interface Working {
  done?: number;
  total?: number;
}

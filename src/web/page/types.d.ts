// The JSON that screen_json.c and start_screen.c write, and what the build defines.

interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}
interface Toned {
  text: string;
  tone: string;
}

interface ActionButton {
  name: string;
  label: string;
  caption: string;
  keys: string;
  icon: string;
  hasPicture: boolean;
  labelled: boolean;
  isSwitch: boolean;
  checked: boolean;
  enabled: boolean;
}

interface Stat {
  label: string;
  value: Toned;
  steps: ActionButton[][];
}

interface Card {
  kind: '' | 'menu' | 'dialog' | 'notice' | 'banner';
  heading: Toned;
  body: string;
  entryLabel: string;
  entryText: string;
  entryDigits: number;
  secondColumn: number;
  buttons: string[];
}

interface GameScreen {
  page: 'scene' | 'gallery' | 'help' | 'shortcuts';
  title: string;
  subtitle: string;
  headerStart: ActionButton[][];
  headerEnd: ActionButton[][];
  /** A group with a label is a submenu. */
  menu: { label: string; actions: ActionButton[] }[];
  menuFoot: ActionButton[];
  palette: ActionButton[][];
  stats: Stat[];
  tools: ActionButton[][];
  zoom: ActionButton[][];
  name: string;
  nameAction: string;
  status: Toned;
  note: Toned;
  noteVaries: boolean;
  hasDetails: boolean;
  details: string;
  floating: ActionButton[][];
  floatingBeside: Rect;
  card: Card;
  cardArea: Rect;
  cardSpares: Rect;
  cardFocus: number;
  gallery: {
    count: number;
    selected: number;
    revision: number;
    captions: number;
    canMove: boolean;
    headings: { first: number; title: string; totals: string }[];
    searchAction: string;
    searchText: string;
  };
  hasWayBack: boolean;
  touch: boolean;
  dark: boolean;
  highContrast: boolean;
  speech: string;
  redraw: boolean;
  animating: boolean;
  wakeIn: number | null;
}

interface GalleryItem {
  title: string;
  section: string;
  caption: Toned;
  locked: boolean;
  menuLabel: string;
}
interface HelpTopic {
  heading: string;
  text: string;
  hasPicture: boolean;
}
interface ShortcutGroup {
  heading: string;
  shortcuts: { label: string; keys: string }[];
}

interface Words {
  /** An editor has an id of its own, and the game that it edits. */
  apps: { id: string; game: string; name: string; pitch: string }[];
  menu: string;
  search: string;
  fileName: string;
  download: string;
  cancel: string;
  unreadable: string;
  broken: string;
  noStorage: string;
  linkCopied: string;
  textCopied: string;
  copyLink: string;
  openLink: string;
  pasteLink: string;
  notALink: string;
  open: string;
  ok: string;
  play: string;
  language: string;
  browserLanguage: string;
  dark: string;
  animations: string;
  sound: string;
  backUp: string;
  restore: string;
  backupAdvice: string;
  unknownLink: string;
  noGame: string;
  noClipboard: string;
  damaged: string;
  updated: string;
  unkept: string;
  progressHome: string;
  progressAtRisk: string;
}

/** Each language's forms of each message, in the order of the English. */
type Catalogues = { en: string[] } & Record<string, (string[] | null)[]>;

declare const PENTABLAST_WORKER: string;
declare const PENTABLAST_PLURALS: Record<string, ((count: number) => number) | undefined>;
declare const PENTABLAST_EARLY_WORDS: Record<string, { loading: string; unsupported: string }>;
declare const PENTABLAST_SITE: { version: string; files: string[] };

// What browsers have and TypeScript's library for pages lacks.

declare const DecompressionStream: new (format: string) => ReadableWritablePair;

interface Window {
  launchQueue?: { setConsumer(take: (launch: { files: FileSystemFileHandle[] }) => void): void };
}

interface ServiceWorkerScope {
  registration: ServiceWorkerRegistration;
  clients: { matchAll(): Promise<{ postMessage(message: string): void }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: ServiceWorkerEvent) => void): void;
}

interface ServiceWorkerEvent {
  request: Request;
  respondWith(answer: Promise<Response>): void;
  waitUntil(work: Promise<void>): void;
}

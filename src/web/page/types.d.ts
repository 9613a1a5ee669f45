// The JSON that screen_json.c and exports.c write, and what the build puts in data.js.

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
  keys: string;
  icon: string;
  labelled: boolean;
  isSwitch: boolean;
  checked: boolean;
  enabled: boolean;
}

interface Card {
  kind: '' | 'menu' | 'dialog' | 'notice' | 'banner';
  heading: Toned;
  body: string;
  entryLabel: string;
  entryText: string;
  entryDigits: number;
  buttons: string[];
}

interface GameScreen {
  page: 'scene' | 'gallery' | 'help' | 'shortcuts';
  title: string;
  subtitle: string;
  headerStart: ActionButton[][];
  headerEnd: ActionButton[][];
  menu: ActionButton[][];
  palette: ActionButton[][];
  stats: { label: string; value: Toned }[];
  tools: ActionButton[][];
  zoom: ActionButton[][];
  name: string;
  nameAction: string;
  status: Toned;
  note: Toned;
  floating: ActionButton[][];
  floatingBeside: Rect;
  card: Card;
  cardArea: Rect;
  cardFocus: number;
  gallery: {
    count: number;
    selected: number;
    revision: number;
    searchAction: string;
    searchText: string;
  };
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
  games: { id: string; name: string; pitch: string }[];
  menu: string;
  search: string;
  fileName: string;
  download: string;
  cancel: string;
  unreadable: string;
  broken: string;
  noStorage: string;
  linkCopied: string;
  linkInAddress: string;
  unknownLink: string;
  noGame: string;
  noClipboard: string;
  damaged: string;
  unkept: string;
  progressHome: string;
  progressAtRisk: string;
}

/** The module in base64 and the worker's source, since a page on file:// can fetch neither. */
declare const PENTABLAST_DATA: { wasm: string; worker: string };

declare const PENTABLAST_LANGUAGES: {
  english: string[];
  catalogues: Record<string, { plural: (count: number) => number; texts: (string[] | null)[] }>;
};

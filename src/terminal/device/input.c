#include "terminal/device/input.h"

#include <curses.h>
#include <wchar.h>
#include <wctype.h>

#include "base/text/utf8.h"

enum { ESCAPE = 27, ESCAPE_WAIT_MS = 40, REST_WAIT_MS = 200 };
enum { SGR_MOUSE = KEY_MAX + 1000, OLD_MOUSE, FOCUS_IN, FOCUS_OUT, FIRST_SEQUENCE };
enum { KEYPAD = KEY_MAX + 2000 }; /* plus the character on the key */

/* In application mode each of these keys sends ESC O and its character plus 64. */
static const char KEYPAD_KEYS[] = "\r*+,-./0123456789";

/* Widely sent, but missing from many terminals' descriptions. */
static const struct {
    const char *bytes;
    const char *name;
} SEQUENCES[] = {
    {"\033[1;2A", "Shift+Up"},   {"\033[1;2B", "Shift+Down"}, {"\033[1;2C", "Shift+Right"},
    {"\033[1;2D", "Shift+Left"}, {"\033[1;5A", "Ctrl+Up"},    {"\033[1;5B", "Ctrl+Down"},
    {"\033[1;5C", "Ctrl+Right"}, {"\033[1;5D", "Ctrl+Left"},  {"\033[3;5~", "Ctrl+Delete"},
    {"\033[H", "Home"},          {"\033[F", "End"},           {"\033[1~", "Home"},
    {"\033[4~", "End"},          {"\033[3~", "Delete"},       {"\033[21~", "F10"},
};

static const struct {
    int code;
    const char *name;
} FUNCTION_KEYS[] = {
    {KEY_UP, "Up"},
    {KEY_DOWN, "Down"},
    {KEY_LEFT, "Left"},
    {KEY_RIGHT, "Right"},
    {KEY_HOME, "Home"},
    {KEY_END, "End"},
    {KEY_PPAGE, "PageUp"},
    {KEY_NPAGE, "PageDown"},
    {KEY_ENTER, "Enter"},
    {KEY_DC, "Delete"},
    {KEY_BACKSPACE, "Backspace"},
    {KEY_BTAB, "Shift+Tab"},
    {KEY_SR, "Shift+Up"},
    {KEY_SF, "Shift+Down"},
    {KEY_SLEFT, "Shift+Left"},
    {KEY_SRIGHT, "Shift+Right"},
};

static const struct {
    wint_t character;
    const char *name;
} CHARACTER_KEYS[] = {
    {'\r', "Enter"}, {'\n', "Enter"}, {'\t', "Tab"},  {'\b', "Backspace"}, {127, "Backspace"},
    {' ', "Space"},  {'+', "Plus"},   {'-', "Minus"}, {ESCAPE, "Escape"},
};

static void redefine(const char *bytes, int code)
{
    define_key(bytes, 0);
    define_key(bytes, code);
}

void input_start(void)
{
    keypad(stdscr, TRUE);
    set_escdelay(ESCAPE_WAIT_MS);
    redefine("\033[<", SGR_MOUSE);
    redefine("\033[M", OLD_MOUSE);
    redefine("\033[I", FOCUS_IN);
    redefine("\033[O", FOCUS_OUT);
    for (size_t i = 0; i < COUNT_OF(SEQUENCES); i++)
        redefine(SEQUENCES[i].bytes, FIRST_SEQUENCE + (int)i);
    for (const char *key = KEYPAD_KEYS; *key; key++)
        redefine((char[]){ESCAPE, 'O', (char)(*key + 64), '\0'}, KEYPAD + *key);
    redefine("\033OX", KEYPAD + '=');
}

/* Reads the rest of a control sequence, and returns its last byte. */
static int read_numbers(int numbers[3])
{
    int byte = 0;
    timeout(REST_WAIT_MS);
    for (int index = 0; (byte = getch()) >= ' ' && byte < '@';) {
        if (byte == ';')
            index++;
        else if (index < 3 && byte >= '0' && byte <= '9')
            numbers[index] = min_int(10 * numbers[index] + byte - '0', 9999);
    }
    return byte;
}

static Event mouse_event(int code, int column, int row, bool released)
{
    enum { MOVED = 32, WHEEL = 64, OTHER_BUTTON = 128 };
    static const PointerButton BUTTONS[] = {BUTTON_LEFT, BUTTON_MIDDLE, BUTTON_RIGHT, BUTTON_LEFT};
    PointerEvent pointer = {POINTER_MOVE, {column - 1, row - 1}};
    if (code & OTHER_BUTTON || code & MOVED || (code & WHEEL && code & 2))
        return (Event){EVENT_POINTER, .pointer = pointer};
    if (code & WHEEL) {
        pointer.kind = POINTER_WHEEL;
        pointer.wheel = code & 1 ? 1 : -1;
    } else {
        pointer.kind = released ? POINTER_RELEASE : POINTER_PRESS;
        pointer.button = BUTTONS[code & 3];
    }
    return (Event){EVENT_POINTER, .pointer = pointer};
}

static Event read_mouse(int form)
{
    int numbers[3] = {0};
    if (form == SGR_MOUSE) {
        bool released = read_numbers(numbers) == 'm';
        return mouse_event(numbers[0], numbers[1], numbers[2], released);
    }
    timeout(REST_WAIT_MS);
    for (int i = 0; i < 3; i++)
        numbers[i] = getch() - ' ';
    return mouse_event(numbers[0], numbers[1], numbers[2], (numbers[0] & 3) == 3);
}

static Event function_key(int code)
{
    if (code == SGR_MOUSE || code == OLD_MOUSE)
        return read_mouse(code);
    if (code == FOCUS_IN || code == FOCUS_OUT)
        return (Event){code == FOCUS_IN ? EVENT_FOCUS : EVENT_BLUR};
    if (code == KEY_SUSPEND)
        return (Event){EVENT_SUSPEND};
    Event event = {EVENT_KEY};
    if (code >= FIRST_SEQUENCE && code < FIRST_SEQUENCE + (int)COUNT_OF(SEQUENCES))
        SET_TEXT(event.key, "%s", SEQUENCES[code - FIRST_SEQUENCE].name);
    if (code >= KEY_F(1) && code <= KEY_F(12))
        SET_TEXT(event.key, "F%d", code - KEY_F0);
    for (size_t i = 0; i < COUNT_OF(FUNCTION_KEYS); i++)
        if (FUNCTION_KEYS[i].code == code)
            SET_TEXT(event.key, "%s", FUNCTION_KEYS[i].name);
    return event;
}

/* The Latin capital on the key that typed it, in a Latin, Russian or Ukrainian layout; or 0. */
static char latin_letter(wint_t character)
{
    static const wchar_t CYRILLIC[] = L"ЙЦУКЕНГШЩЗФЫІВАПРОЛДЯЧСМИТЬ";
    static const char LATIN[] = "QWERTYUIOPASSDFGHJKLZXCVBNM";
    wint_t capital = towupper(character);
    if (capital >= 'A' && capital <= 'Z')
        return (char)capital;
    const wchar_t *place = capital ? wcschr(CYRILLIC, (wchar_t)capital) : NULL;
    if (!place)
        return 0;
    return LATIN[place - CYRILLIC];
}

static Event character_key(wint_t character)
{
    if (character == ('C' & 31) || character == ('Z' & 31))
        return (Event){character == ('C' & 31) ? EVENT_END : EVENT_SUSPEND};
    Event event = {EVENT_KEY, .typed = iswprint(character) ? (int32_t)character : 0};
    if (latin_letter(character))
        SET_TEXT(event.key, "%s%c", iswupper(character) ? "Shift+" : "", latin_letter(character));
    else if (character < ' ')
        SET_TEXT(event.key, "Ctrl+%c", (char)(character + '@'));
    else if (character < 127)
        SET_TEXT(event.key, "%c", (char)character);
    for (size_t i = 0; i < COUNT_OF(CHARACTER_KEYS); i++)
        if (CHARACTER_KEYS[i].character == character)
            SET_TEXT(event.key, "%s", CHARACTER_KEYS[i].name);
    return event;
}

/* Escape also starts a letter with Alt, and the sequences of keys that we do not know. */
static Event after_escape(void)
{
    Event event = {EVENT_KEY};
    wint_t next = 0;
    int status = get_wch(&next);
    if (status == OK && (next == '[' || next == 'O')) {
        read_numbers((int[3]){0});
        return event;
    }
    if (status == OK && latin_letter(next)) {
        SET_TEXT(event.key, "Alt+%c", latin_letter(next));
        return event;
    }
    if (status == OK)
        unget_wch((wchar_t)next);
    else if (status == KEY_CODE_YES)
        ungetch((int)next);
    return character_key(ESCAPE);
}

Event input_read(void)
{
    wint_t character = 0;
    timeout(0);
    int status = get_wch(&character);
    if (status == ERR)
        return (Event){EVENT_NONE};
    if (status == KEY_CODE_YES && character >= KEYPAD)
        return character_key(character - KEYPAD);
    if (status == KEY_CODE_YES)
        return function_key((int)character);
    return character == ESCAPE ? after_escape() : character_key(character);
}

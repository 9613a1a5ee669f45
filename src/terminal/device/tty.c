#include "terminal/device/tty.h"

#include <curses.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/signalfd.h>
#include <unistd.h>

struct Tty {
    SCREEN *screen;
    int signals;
};

static bool has_capability(const char *name)
{
    return tigetstr(name) != NULL;
}

/* Clicks, motion and focus, in xterm's SGR form. ncurses would report motion only where the
 * terminal's description asks for it, which the usual ones do not. */
static void set_reports(bool on)
{
    if (has_capability("kmous"))
        fputs(on ? "\033[?1000h\033[?1002h\033[?1003h\033[?1006h\033[?1004h"
                 : "\033[?1004l\033[?1006l\033[?1003l\033[?1002l\033[?1000l",
              stdout);
    fflush(stdout);
}

static int catch_signals(void)
{
    static const int CAUGHT[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH};
    sigset_t set;
    sigemptyset(&set);
    for (size_t i = 0; i < COUNT_OF(CAUGHT); i++)
        sigaddset(&set, CAUGHT[i]);
    sigprocmask(SIG_BLOCK, &set, NULL);
    /* In place of the handler of ncurses, which knows nothing of the reports. */
    signal(SIGTSTP, SIG_DFL);
    return signalfd(-1, &set, SFD_CLOEXEC);
}

Tty *tty_open(void)
{
    SCREEN *screen = newterm(NULL, stdout, stdin);
    if (!screen)
        return NULL;
    if (!has_capability("cup")) {
        endwin();
        delscreen(screen);
        return NULL;
    }
    /* Raw, so that Ctrl+S and Ctrl+Q are keys. */
    raw();
    noecho();
    nonl();
    input_start();
    set_reports(true);
    Tty *tty = allocate(1, sizeof *tty);
    *tty = (Tty){screen, catch_signals()};
    return tty;
}

void tty_close(Tty *tty)
{
    set_reports(false);
    flushinp();
    endwin();
    delscreen(tty->screen);
    close(tty->signals);
    free(tty);
}

static void follow_size(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(size.ws_row, size.ws_col);
    clearok(curscr, TRUE);
}

void tty_suspend(Tty *tty)
{
    set_reports(false);
    endwin();
    sigset_t stop;
    sigemptyset(&stop);
    sigaddset(&stop, SIGTSTP);
    /* The whole job, as the terminal itself would. */
    kill(0, SIGTSTP);
    pthread_sigmask(SIG_UNBLOCK, &stop, NULL);
    pthread_sigmask(SIG_BLOCK, &stop, NULL);
    refresh();
    set_reports(true);
    follow_size();
}

static Event read_signal(const Tty *tty)
{
    struct signalfd_siginfo info;
    if (read(tty->signals, &info, sizeof info) != sizeof info)
        return (Event){EVENT_NONE};
    if (info.ssi_signo == SIGTSTP)
        return (Event){EVENT_SUSPEND};
    if (info.ssi_signo != SIGWINCH)
        return (Event){EVENT_END, .signal = (int)info.ssi_signo};
    follow_size();
    return (Event){EVENT_RESIZE};
}

Event tty_wait(Tty *tty, double seconds)
{
    Event event = input_read();
    if (event.kind != EVENT_NONE)
        return event;
    struct pollfd sources[] = {{tty->signals, POLLIN}, {STDIN_FILENO, POLLIN}};
    poll(sources, COUNT_OF(sources), isfinite(seconds) ? (int)ceil(fmax(seconds, 0) * 1000) : -1);
    if (sources[0].revents & POLLIN)
        return read_signal(tty);
    if (sources[1].revents & (POLLHUP | POLLERR | POLLNVAL))
        return (Event){EVENT_END, .signal = SIGHUP};
    return input_read();
}

/* xterm's OSC 52, which takes base64. The Linux console would show it as text. */
void tty_offer_to_clipboard(const char *text)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    if (!has_capability("smcup"))
        return;
    fputs("\033]52;c;", stdout);
    for (size_t at = 0, length = strlen(text); at < length; at += 3) {
        unsigned bits = 0;
        for (size_t i = at; i < at + 3; i++)
            bits = bits << 8 | (i < length ? (unsigned char)text[i] : 0U);
        for (size_t i = 0; i < 4; i++)
            putchar(at + i <= length ? DIGITS[bits >> (18 - 6 * i) & 63] : '=');
    }
    fputs("\a", stdout);
    fflush(stdout);
}

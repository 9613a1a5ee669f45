/* What passes between the WebAssembly module and its JavaScript. The scripts in page/ supply the
 * functions here. */
#pragma once

#include "base/buffer.h"
#include "base/platform.h"

#ifdef __wasm__
#define IMPORT(name) __attribute__((import_module("browser"), import_name(#name))) browser_##name
#define EXPORT(name) __attribute__((export_name(#name))) web_##name
#else
/* For tools that read the code as the machine's own. */
#define IMPORT(name) browser_##name
#define EXPORT(name) web_##name
#endif

/* Reading it gives the page itself, as one file. */
#define PAGE_PATH "page"

typedef enum { FILE_DONE, FILE_MISSING, FILE_TOO_LARGE, FILE_NO_ROOM } FileResult;

FileResult IMPORT(read_file)(const char *path, size_t limit, Buffer *contents);
FileResult IMPORT(write_file)(const char *path, const void *bytes, size_t length);
FileResult IMPORT(rename)(const char *from, const char *to);
double IMPORT(file_time)(const char *path);
/* A tab holds its session for as long as it is open, so nothing is unlocked. */
bool IMPORT(lock)(const char *path);
double IMPORT(now)(void);
double IMPORT(clock)(void);
int IMPORT(today)(void);
/* NULL if there is no translation. */
const char *IMPORT(translate)(const char *text, long count);

/* Returns the job's number, or 0 if no worker could be had. */
int IMPORT(job_start)(PlatformJobWork work, const void *request, size_t size);
bool IMPORT(job_receive)(int job, Buffer *reply);
bool IMPORT(job_has_ended)(int job);
bool IMPORT(job_has_failed)(int job);
void IMPORT(job_cancel)(int job);
void IMPORT(job_close)(int job);
void IMPORT(job_reply)(const void *bytes, size_t size);

void IMPORT(move_to)(double x, double y);
void IMPORT(line_to)(double x, double y);
void IMPORT(curve_to)(double x1, double y1, double x2, double y2, double x, double y);
void IMPORT(close_path)(void);
void IMPORT(fill)(unsigned colour);
void IMPORT(stroke)(unsigned colour, double width);
void IMPORT(text)(const char *text, double x, double y, double size, unsigned colour, int align,
                  bool bold);
/* True if the stamp is new. Until stamp_show(), drawing then goes to the stamp. */
bool IMPORT(stamp_find)(size_t painter, int variant, double size);
void IMPORT(stamp_show)(double x, double y);
void IMPORT(pixels)(const uint8_t *rgba, int columns, int rows, double x, double y, double width,
                    double height);

void IMPORT(toast)(const char *text);
void IMPORT(ask_to_open)(const char *action);
void IMPORT(ask_to_save)(const char *action, const char *title, const char *name,
                         const char *endings);
void IMPORT(quit)(void);
void IMPORT(play_sound)(const int16_t *samples, size_t count, int rate);
void IMPORT(copy_text)(const char *text, const char *done);
void IMPORT(ask_for_paste)(const char *action);
void IMPORT(share)(const char *fragment);
void IMPORT(start_program)(const char *program, const char *file);

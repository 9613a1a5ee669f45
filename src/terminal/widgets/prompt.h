/* Asks for a file's path, completes it, and asks before a file is replaced. */
#pragma once

#include "terminal/state.h"

void prompt_ask_for_file(void *context, const FileRequest *request);
void paint_prompt(Terminal *terminal);
void prompt_key(Terminal *terminal, const Event *event);

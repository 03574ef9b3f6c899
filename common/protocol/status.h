// Asking a server how it is, without joining it.
#pragma once

#include "protocol/address.h"
#include "protocol/message.h"

// Blocks for up to two seconds.
bool status_ask(Address server, StatusMessage *status, Problem *problem);

// What to tell someone whose server has said nothing at all. Always false, like FAIL.
bool report_no_answer(Address server, Problem *problem);

#pragma once

namespace parma::cli {

/// Makes the output the same on every system: UTF-8, with plain line feeds.
void prepareConsole();

} // namespace parma::cli

#pragma once

namespace parma {

/// Installs parma_LANGUAGE.qm for the system's language, from parma/translations in the user's or
/// the system's data folder. Qt's own translation comes only with it, so that languages do not mix.
/// Call it once the application exists.
void loadTranslations();

} // namespace parma

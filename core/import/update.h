#pragma once

#include "model/combatant.h"

/// Importing a character again. What was imported last time tells the storyguide's own edits from
/// the changes that the new import brings.
namespace parma {

/// A sheet that has just been read, with the record of it that the next import will need.
Sheet asImported(Sheet sheet);

/// `old`, with all that `fresh` has changed since the last import. Where both have changed the same
/// figure, the import's stands. The side is that of `fresh`.
Sheet broughtUpToDate(const Sheet& old, const Sheet& fresh);

/// Her notes outlive any import, and so does a text for which there is no new one.
Sheet withWritingsOf(const Sheet& old, Sheet sheet);

struct UpdatePreview {
    QStringList changes; ///< sentences
    QStringList kept;    ///< the names of what stays hers, though the import says otherwise
};

UpdatePreview previewOfUpdate(const Sheet& old, const Sheet& fresh);

} // namespace parma

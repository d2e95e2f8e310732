#pragma once

#include <QString>

namespace parma {

/// Thrown for input that cannot be used.
struct InputError {
    QString place; ///< "steps[2].spell.level", "line 7"; empty for the file as a whole
    QString cause;

    /// "file: place: cause".
    QString message(const QString& file) const {
        return file + ": " + (place.isEmpty() ? cause : place + ": " + cause);
    }
};

} // namespace parma

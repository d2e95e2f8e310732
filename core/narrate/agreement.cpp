#include "narrate/agreement.h"

#include <QRegularExpression>

namespace parma {

bool takesPlural(const Fighter& subject, const QString& name) {
    // The noun that counts comes before any "of", and before the number of a second such group.
    static const QRegularExpression plural("([^isu]s|men)( [0-9]+)?$",
                                           QRegularExpression::CaseInsensitiveOption);
    return !subject.group.isEmpty() && name.section(" of ", 0, 0).contains(plural);
}

} // namespace parma

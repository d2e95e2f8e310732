#include "narrate/agreement.h"

#include <QRegularExpression>

namespace parma {

bool takesPlural(const Fighter& subject, const QString& name) {
    // The noun that counts comes before any "of", and before the number of a second such group.
    static const QRegularExpression plural("([^isu]s|men)( [0-9]+)?$",
                                           QRegularExpression::CaseInsensitiveOption);
    return !subject.group.isEmpty() && name.section(" of ", 0, 0).contains(plural);
}

QStringList namesWithArticle(const Fight& fight) {
    QStringList names;
    const auto add = [&](const QString& name) {
        if (name.startsWith(u"The "))
            names << name;
    };
    for (const Group& group : fight.groups)
        add(group.name);
    for (const Combatant& each : fight.combatants) {
        add(each.name());
        add(each.status.alias);
    }
    return names;
}

void lowerArticles(QString& text, const QStringList& names) {
    for (const QString& name : names)
        for (qsizetype at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1))
            if (at >= 2 && text[at - 1] == ' ' &&
                (text[at - 2].isLetterOrNumber() || text[at - 2] == ','))
                text[at] = 't';
}

} // namespace parma

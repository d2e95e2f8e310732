#include "rules/traits.h"

#include <algorithm>

namespace parma {
namespace {

bool isCalled(QStringView written, QStringView name) {
    written = written.trimmed();
    if (!written.startsWith(name, Qt::CaseInsensitive))
        return false;
    const QStringView rest = written.mid(name.size()).trimmed();
    return rest.isEmpty() || rest.startsWith(u'(');
}

} // namespace

int abilityOf(const Sheet& sheet, QStringView name) {
    for (auto each = sheet.abilities.begin(); each != sheet.abilities.end(); ++each)
        if (isCalled(each.key(), name))
            return each.value();
    return 0;
}

bool hasVirtue(const Sheet& sheet, QStringView name) {
    return std::ranges::any_of(sheet.virtues,
                               [&](const QString& each) { return isCalled(each, name); });
}

} // namespace parma

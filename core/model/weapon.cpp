#include "model/weapon.h"

#include "model/text.h"

#include <QRegularExpression>

namespace parma {

QString summary(const Weapon& weapon) {
    QStringList parts;
    if (weapon.attack)
        parts << phrase(tr("Damage %1"), signedText(weapon.damage));
    parts << phrase(tr("Def %1"), signedText(weapon.defence));
    if (weapon.missile)
        parts << tr("missile");
    if (weapon.magical)
        parts << tr("magical");
    return parts.join(" · ");
}

std::optional<Weapon> parseQuickWeapon(const QString& text) {
    static const QRegularExpression pattern(
        R"(^(\D*?) ?([+\p{Pd}\x{2212}] ?\d{1,3}),? ?([+\p{Pd}\x{2212}] ?\d{1,3})$)");
    const auto match = pattern.match(text.simplified());
    if (!match.hasMatch())
        return std::nullopt;
    return Weapon{.name = match.capturedLength(1) > 0 ? match.captured(1) : tr("Weapon"),
                  .attack = parseNumber(match.captured(2)),
                  .damage = parseNumber(match.captured(3)).value_or(0)};
}

} // namespace parma

#include "model/effect.h"

#include "model/text.h"

namespace parma {

Effect effectOf(Condition condition) {
    return {.name = conditionName(condition), .does = {{part::Impose{condition}}}};
}

void lastForDays(Effect& effect, int days) {
    effect.duration = Duration::Sun;
    effect.outlasts = 2 * days - 1;
}

Parts partsOf(const EffectFigures& figures) {
    Parts parts;
    if (figures.soak != 0 || figures.against)
        parts << Part{
            part::Modify{.total = Total::Soak, .by = figures.soak, .form = figures.against}};
    for (const auto& [total, by] : {std::pair{Total::Attack, figures.attack},
                                    {Total::Defence, figures.defence},
                                    {Total::Casting, figures.casting}})
        if (by != 0)
            parts << Part{part::Modify{total, by}};
    if (figures.damage)
        parts << Part{.deed = part::Damage{*figures.damage, figures.form},
                      .when = part::When::LaterRounds};
    if (figures.tires > 0)
        parts << Part{.deed = part::Tire{figures.tires}, .when = part::When::LaterRounds};
    return parts;
}

EffectFigures takeFigures(Parts& parts) {
    EffectFigures figures;
    qsizetype taken = 0;
    for (const Part& next : std::as_const(parts)) {
        EffectFigures more = figures;
        if (const auto* damage = next.as<part::Damage>()) {
            more.damage = damage->bonus;
            more.form = damage->form;
        } else if (const auto* tire = next.as<part::Tire>()) {
            more.tires = tire->levels;
        } else if (const auto* modify = next.as<part::Modify>()) {
            (modify->total == Total::Soak      ? more.soak
             : modify->total == Total::Attack  ? more.attack
             : modify->total == Total::Defence ? more.defence
                                               : more.casting) = modify->by;
            more.against = modify->total == Total::Soak ? modify->form : more.against;
        }
        if (partsOf(more) != parts.first(taken + 1))
            break;
        figures = more;
        ++taken;
    }
    parts.remove(0, taken);
    return figures;
}

QString summary(const Effect& effect) {
    QStringList parts{effect.name};
    for (const Part& part : effect.does)
        if (const QString text = summary(part); text.compare(effect.name, Qt::CaseInsensitive) != 0)
            parts << text;
    if (effect.duration == Duration::Sun && effect.outlasts > 0)
        parts << (effect.outlasts < 3 ? tr("for a day")
                                      : tr("for %n days", nullptr, (effect.outlasts + 1) / 2));
    else if (effect.duration == Duration::Sun)
        parts << tr("until the sun");
    else if (effect.duration == Duration::Concentration)
        parts << tr("by concentration");
    else if (effect.duration == Duration::Diameter)
        parts << tr("for a Diameter");
    else if (effect.duration == Duration::Rounds)
        parts << roundsText(effect.rounds);
    if (effect.secret)
        parts << tr("secret");
    return parts.join(", ");
}

} // namespace parma

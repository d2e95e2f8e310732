#include "exports/chat.h"

#include "exports/markdown.h"
#include "model/text.h"
#include "narrate/harm_words.h"

#include <QStringList>

namespace parma {
namespace {

QString shellForChat(const SeenShell& shell) {
    const QString level = shell.level < shell.plan ? phrase(tr("%1 of %2"), shell.level, shell.plan)
                                                   : numberText(shell.level);
    if (shell.kind != ShellKind::Parma)
        return phrase(tr("%1 (Rego Vim)"), level);
    return shell.lent ? phrase(tr("%1 (lent)"), level) : level;
}

QString allyForChat(const SeenAlly& ally) {
    QList<Injury> wounds;
    for (const Grade grade : ally.wounds)
        wounds << Injury{.grade = grade};
    QStringList parts{ally.absence, harmText(wounds, ally.body.lost, ally.fatigue.lost)};
    if (ally.penalty != 0 && !ally.outOfAction)
        parts << phrase(tr("penalty %1"), ally.penalty);
    QStringList shells;
    for (const SeenShell& shell : ally.shells)
        shells << shellForChat(shell);
    if (!shells.isEmpty())
        parts << phrase(tr("shells %1"), shells.join(", "));
    if (ally.resistance)
        parts << ally.resistance->text();
    parts << ally.outlook << ally.otherEffects();
    if (ally.confidence > 0)
        parts << phrase(tr("Confidence %1"), ally.confidence);
    parts.removeAll(QString());
    return phrase(tr("%1: %2"), ally.name, parts.join(" · "));
}

} // namespace

QString roundForChat(const QList<SeenLine>& chronicle, int round) {
    QStringList lines;
    for (const SeenLine& line : chronicle)
        if (line.round == round)
            lines << escapedMarkdown(line.text);
    return lines.isEmpty() ? QString() : phrase(tr("Round %1"), round) + '\n' + lines.join('\n');
}

QString partyForChat(const PlayersView& view) {
    if (view.party.isEmpty())
        return {};
    QStringList lines{view.begun ? phrase(tr("The party in round %1"), view.round)
                                 : tr("The party")};
    for (const SeenAlly& ally : view.party)
        lines << escapedMarkdown(allyForChat(ally));
    return lines.join('\n');
}

} // namespace parma

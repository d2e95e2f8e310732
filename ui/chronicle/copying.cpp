#include "chronicle/copying.h"

#include "chronicle/chronicle_model.h"
#include "exports/chat.h"
#include "exports/markdown.h"
#include "play/projection.h"
#include "theme/words.h"

#include <QClipboard>
#include <QGuiApplication>

namespace parma::ui {
namespace {

void copyAndSay(Desk& desk, const QString& text, const QString& what) {
    QGuiApplication::clipboard()->setText(text);
    emit desk.notice(what);
}

} // namespace

void copyLinesForChat(Desk& desk, const QList<Entry>& entries) {
    QStringList told;
    for (const Entry& entry : entries)
        if (!entry.players.isEmpty())
            told << entry.players;
    if (told.isEmpty()) {
        emit desk.complaint(entries.isEmpty()
                                ? tr("Nothing was copied: the chronicle has no line yet.")
                                : tr("Nothing was copied: the players are not told of that."));
        return;
    }
    constexpr int longestQuote = 200;
    const QString quote = told.join(' ');
    const qsizetype untold = entries.size() - told.size();
    std::ranges::transform(told, told.begin(), escapedMarkdown);
    copyAndSay(
        desk, told.join('\n'),
        sentences(
            {phrase(tr("Copied for the chat: “%1”"),
                    quote.size() > longestQuote ? quote.left(longestQuote) + "…" : quote),
             untold > 0
                 ? phrase(tr("Lines left out, as the players are not told of them: %1."), untold)
                 : QString()}));
}

void copyRoundForChat(Desk& desk, int fight, std::optional<int> round) {
    const QList<SeenLine> lines = playersChronicle(desk.session.history(), fight);
    const int wanted = round.value_or(lines.isEmpty() ? desk.saga().fights[fight].clock.round
                                                      : lines.last().round);
    if (const QString text = roundForChat(lines, wanted); text.isEmpty())
        emit desk.complaint(
            phrase(tr("Nothing was copied: the players are told nothing of round %1."), wanted));
    else
        copyAndSay(desk, text,
                   phrase(tr("Copied round %1 for the chat, as the players are told it."), wanted));
}

void copyPartyForChat(Desk& desk) {
    if (const QString text = partyForChat(playersView(desk.session.kept())); text.isEmpty())
        emit desk.complaint(
            desk.fight().clock.prepared
                ? tr("Nothing was copied: the players see nobody until the fight begins.")
                : tr("Nothing was copied: the players see nobody in the party."));
    else
        copyAndSay(desk, text, tr("Copied the party’s state for the chat, as the players see it."));
}

void copyInFull(Desk& desk, const QList<Entry>& entries) {
    QStringList texts;
    for (const Entry& entry : entries)
        texts << entryText(entry);
    if (!texts.isEmpty())
        copyAndSay(desk, texts.join("\n\n"),
                   tr("Copied your own version, with its arithmetic and secrets. The Edit menu "
                      "copies the players’ version."));
}

} // namespace parma::ui

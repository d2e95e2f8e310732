#include "share/phone_json.h"

#include "model/text.h"
#include "share/share_limits.h"

#include <QJsonArray>
#include <algorithm>

namespace parma {
namespace {

QJsonObject ringJson(const char* style, int level, int plan) {
    return {{"style", style}, {"level", level}, {"plan", plan}};
}

QJsonArray ringsJson(const SeenAlly& ally) {
    using enum SeenResistance::Source;
    QJsonArray rings;
    for (const SeenShell& shell : ally.shells) {
        const char* parma = shell.lent ? "lent" : "parma";
        rings << ringJson(shell.kind == ShellKind::RegoVim ? "rego" : parma, shell.level,
                          shell.plan);
    }
    if (const auto& book = ally.resistance; book && book->source != Might) {
        const int worth = std::max(1, book->base); // a Parma worth 0 is still raised
        rings << ringJson(book->source == SharedParma ? "lent" : "parma",
                          book->source == Nothing ? 0 : worth, worth);
    }
    return rings;
}

QJsonObject trackJson(const SeenTrack& track) {
    return {{"lost", track.lost},
            {"length", track.length},
            {"text", phrase(tr("%1 of %2 lost"), track.lost, track.length)}};
}

QJsonObject allyJson(const SeenAlly& ally, bool woundsBySize) {
    QJsonObject json{{"name", ally.name},
                     {"core", initialOf(ally.name)},
                     {"rings", ringsJson(ally)},
                     {"outlook", ally.outlook},
                     {"acting", ally.acting},
                     {"goesAs", ally.goesAs},
                     {"absence", ally.absence},
                     {"fatigue", trackJson(ally.fatigue)},
                     {"penalty", ally.penalty == 0 ? QString() : numberText(ally.penalty)},
                     {"confidence", ally.confidence},
                     {"effects", QJsonArray::fromStringList(ally.otherEffects())}};
    if (ally.resistance) {
        json.insert("core", numberText(ally.resistance->figure()));
        json.insert("resistance", ally.resistance->text());
    }
    if (const SeenTrack might = ally.might; might.length > 0)
        json.insert("might", phrase(tr("%1 of %2"), might.length - might.lost, might.length));
    QJsonArray wounds;
    for (const Grade grade : ally.wounds)
        wounds << gradeName(grade);
    if (woundsBySize)
        json.insert("wounds", wounds);
    else
        json.insert("body", trackJson(ally.body));
    return json;
}

/// Newest first, under the rounds' labels.
QJsonArray chronicleJson(const QList<SeenLine>& chronicle) {
    QJsonArray rounds;
    QJsonArray lines;
    int count = 0;
    qsizetype characters = 0;
    for (auto line = chronicle.rbegin(); line != chronicle.rend();) {
        const QString text = line->text.size() > ShareLimits::lineCharacters
                                 ? line->text.left(ShareLimits::lineCharacters - 1) + "…"
                                 : line->text;
        lines << text;
        characters += text.size();
        const bool full =
            ++count == ShareLimits::chronicleLines ||
            characters + ShareLimits::lineCharacters > ShareLimits::chronicleCharacters;
        const int round = line->round;
        const bool last = ++line == chronicle.rend();
        if (last || full || line->round != round) {
            rounds << QJsonObject{{"label", phrase(tr("Round %1"), round)}, {"lines", lines}};
            lines = {};
        }
        if (full && !last)
            return rounds << QJsonObject{{"label", tr("The storyguide has the earlier lines")},
                                         {"lines", QJsonArray()}};
    }
    return rounds;
}

} // namespace

QJsonObject phoneJson(const PlayersView& view) {
    QJsonArray party;
    for (const SeenAlly& ally : view.party)
        party << allyJson(ally, view.woundsBySize);
    const auto listed = [&](const QStringList& names) {
        QJsonArray list;
        for (const QString& name : names)
            list << QJsonObject{{"name", name},
                                {"absence", view.absenceOf(name)},
                                {"conditions", view.conditionsText(name)}};
        return list;
    };
    QJsonArray tokens;
    for (const SeenToken& token : view.tokens)
        tokens << QJsonObject{{"name", token.name},
                              {"x", token.at.x},
                              {"y", token.at.y},
                              {"absence", view.absenceOf(token.name)}};
    const Circle& circle = view.aegisCircle;
    const QString sun = phrase(tr("%1 in %2"), sunName(view.nextSun), roundsText(view.sunIn));
    return {{"begun", view.begun},
            {"round", view.begun ? phrase(tr("Round %1"), view.round) : QStringLiteral("Parma")},
            {"sun", view.sunIn > 0 ? sun : QString()},
            {"aegis", view.aegis > 0 ? phrase(tr("Aegis %1"), view.aegis) : QString()},
            {"party", party},
            {"tokens", tokens},
            {"circle",
             QJsonObject{{"x", circle.centre.x}, {"y", circle.centre.y}, {"r", circle.radius}}},
            {"foes", listed(view.foes)},
            {"order", listed(view.order)},
            {"turn", view.turn},
            {"turnText", view.turn.isEmpty() ? QString() : phrase(tr("Now acting: %1"), view.turn)},
            {"chronicle", chronicleJson(view.chronicle)}};
}

QJsonObject phoneWords() {
    return {{"pick", tr("Who are you playing?")},
            {"change", tr("Change")},
            {"yourTurn", tr("It is your turn")},
            {"notBegun", tr("The fight has not begun.")},
            {"lost", tr("Out of touch with the storyguide’s computer, so this may be out of date. "
                        "Trying again…")},
            {"renewed", tr("This link is not in use. Ask the storyguide for the new code.")},
            {"done", tr("Done")},
            {"field", tr("The field")},
            {"paces", tr("%1 paces")},
            {"go", tr("Go toward someone")},
            {"youAreNext", tr("You are next")},
            {"before", tr("%1 before you")},
            {"might", tr("Might points")},
            {"yourName", tr("Your name")},
            {"askToPlay", tr("Ask to play them")},
            {"onlyWatch", tr("Only watch")},
            {"watching", tr("You are only watching. Ask to play")},
            {"awaitsAdmission", tr("Waiting for the storyguide to let you in…")},
            {"sending", tr("Sending…")},
            {"sent", tr("With the storyguide")},
            {"withdraw", tr("Take it back")},
            {"die", tr("My die shows")},
            {"total", tr("My total is")},
            {"roll", tr("Roll for me")},
            {"send", tr("Send")},
            {"erase", tr("Erase")},
            {"back", tr("Back")},
            {"wish", tr("A wish, or “crig 15”")},
            {"find", tr("Find")},
            {"nothingFound", tr("No guideline answers that. Try other words.")},
            {"atWhom", tr("At whom?")},
            {"noOne", tr("No one, or a thing")},
            {"endTurn", tr("End the turn")},
            {"arrange", tr("Arrange the Parma")},
            {"layout", tr("Own shells, outermost first")},
            {"adopt", tr("Adopt")},
            {"rebuilding", tr("Rebuilt in this order. Tap one to put it first")},
            {"pause", tr("Pause rebuilding")},
            {"resume", tr("Resume rebuilding")},
            {"loans", tr("For others")},
            {"lend", tr("Lend")},
            {"share", tr("Share")},
            {"endLoan", tr("End")},
            {"parma", tr("Parma")},
            {"lent", tr("Lent Parma")},
            {"rego", tr("Rego Vim")},
            {"wounds", tr("Wounds")},
            {"unhurt", tr("None", "wounds")},
            {"body", tr("Body")},
            {"fatigue", tr("Fatigue")},
            {"penalty", tr("Penalty")},
            {"confidence", tr("Confidence")},
            {"effects", tr("Effects")},
            {"order", tr("Order")},
            {"foes", tr("Foes")},
            {"chronicle", tr("Chronicle")}};
}

} // namespace parma

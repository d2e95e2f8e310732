#include "exports/chronicle_export.h"

#include "exports/markdown.h"
#include "model/text.h"
#include "narrate/wording.h"
#include "play/past.h"
#include "play/projection.h"

namespace parma {
namespace {

/// How one format writes each part. Each pattern takes the escaped text.
struct Notation {
    const char* title;
    const char* round;
    const char* headline;
    const char* line;
    QString (*escape)(const QString&);
};

QString written(const ChronicleExport& chronicle, const Notation& notation) {
    const auto part = [&](const char* pattern, const QString& text) {
        return phrase(pattern, notation.escape(text));
    };
    QString text = part(notation.title, chronicle.title);
    int round = 0;
    for (const Entry& entry : chronicle.entries) {
        if (std::exchange(round, entry.round) != entry.round)
            text += part(notation.round, phrase(tr("Round %1"), round));
        text += part(notation.headline, entry.headline);
        for (const Line& line : entry.lines)
            text += part(notation.line, line.text);
    }
    return text;
}

} // namespace

ChronicleExport exportChronicle(const History& history, int fight, Audience audience) {
    ChronicleExport chronicle;
    if (audience == Audience::Players) {
        chronicle.title = tr("The chronicle"); // the fight's own title may give something away
        for (const SeenLine& line : playersChronicle(history, fight))
            chronicle.entries << Entry{.round = line.round, .headline = line.text};
    } else {
        chronicle.title = fightTitle(history.saga().fights[fight], fight);
        chronicle.entries = chronicleOf(history, fight);
    }
    return chronicle;
}

QString asMarkdown(const ChronicleExport& chronicle) {
    return written(chronicle, {"# %1\n", "\n## %1\n", "\n%1\n", "- %1\n", escapedMarkdown});
}

QString asHtml(const ChronicleExport& chronicle) {
    return written(chronicle,
                   {"<h1>%1</h1>", "<h3>%1</h3>", "<p style='margin:8px 0 2px'><b>%1</b></p>",
                    "<p style='margin:0 0 0 16px; color:#444'>%1</p>",
                    [](const QString& text) { return text.toHtmlEscaped(); }});
}

} // namespace parma

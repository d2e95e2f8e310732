#pragma once

#include "play/history.h"

namespace parma {

enum class Audience { Storyguide, Players };

/// One fight's chronicle, ready to be written out.
struct ChronicleExport {
    QString title;
    QList<Entry> entries;
};

/// The players' version is made from their projection alone.
ChronicleExport exportChronicle(const History& history, int fight, Audience audience);

/// Users' text is escaped, so that it reads as typed.
QString asMarkdown(const ChronicleExport& chronicle);
QString asHtml(const ChronicleExport& chronicle);

} // namespace parma

#include "importing/marked_text.h"

#include "theme/theme.h"
#include "widgets/controls.h"

#include <QLabel>
#include <QScrollBar>
#include <QTextBlock>

namespace parma::ui {
namespace {

QColor usedTint() {
    return blend(theme().field, theme().safe, 0.14);
}

QColor flaggedTint() {
    return blend(theme().field, theme().warning, 0.25);
}

QLabel* swatch(const QString& meaning, const QColor& tint) {
    QLabel* label = mutedLabel(meaning);
    label->setContentsMargins(px(4), 0, px(4), 0);
    setColour(label, theme().text);
    setBackground(label, tint);
    return label;
}

} // namespace

MarkedText::MarkedText() : TextArea(tr("The text: mend it here")) {
    QPalette dim = palette();
    dim.setColor(QPalette::Text, theme().muted);
    setPalette(dim);
}

QLayout* MarkedText::legend() const {
    return row({mutedLabel(accessibleName()), Stretch{}, swatch(tr("used"), usedTint()),
                swatch(tr("flagged"), flaggedTint())},
               4);
}

void MarkedText::mark(const Imported& imported) {
    QList<QTextEdit::ExtraSelection> marks;
    const auto add = [&](int line, const QColor& tint, bool underlined) {
        const QTextBlock block = document()->findBlockByNumber(line - 1);
        if (!block.isValid())
            return;
        QTextEdit::ExtraSelection mark{QTextCursor(block), {}};
        mark.cursor.setPosition(block.position() + block.length() - 1, QTextCursor::KeepAnchor);
        mark.format.setForeground(theme().text);
        mark.format.setBackground(tint);
        mark.format.setFontUnderline(underlined);
        marks << mark;
    };
    std::set<int> flagged;
    for (const Warning& warning : imported.warnings)
        if (flagged.insert(warning.line).second)
            add(warning.line, flaggedTint(), true);
    for (const int line : imported.usedLines)
        if (!flagged.contains(line))
            add(line, usedTint(), false);
    setExtraSelections(marks);
}

int MarkedText::cursorLine() const {
    return textCursor().blockNumber() + 1;
}

bool MarkedText::moveTo(int line) {
    const QTextBlock block = document()->findBlockByNumber(line - 1);
    if (block.isValid())
        setTextCursor(QTextCursor(block));
    return block.isValid();
}

void MarkedText::showInMiddle(int line) {
    if (moveTo(line))
        centerCursor();
}

void MarkedText::showAtTop(int line) {
    if (moveTo(line))
        verticalScrollBar()->setValue(textCursor().block().firstLineNumber());
}

} // namespace parma::ui

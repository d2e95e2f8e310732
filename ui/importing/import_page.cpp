#include "importing/import_page.h"

#include "import/csv_columns.h"
#include "import/import.h"
#include "library/built_in.h"
#include "narrate/wording.h"
#include "scenario/input_error.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/row_list.h"

#include <QPlainTextEdit>

#include <QTextBlock>

namespace parma::ui {
namespace {

/// A longer text would make the editor slow, and is better mended where it came from.
constexpr int longestMended = 300'000;

QPlainTextEdit* textArea(const QString& name) {
    auto* area = new QPlainTextEdit;
    area->setAccessibleName(name);
    area->setFont(bodyFont(12));
    area->setTabChangesFocus(true);
    area->setMinimumSize(px(120), px(60));
    area->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return area;
}

QString readingText(const Imported& imported) {
    constexpr int mostListed = 500;
    QStringList lines;
    for (const Character& character : imported.characters)
        lines << character.sheet.name.toUpper() << characterLines(character) << QString();
    for (const Spell& spell : imported.spells.mid(0, mostListed))
        lines << spellLine(spell);
    if (imported.spells.size() > mostListed)
        lines << phrase(tr("…and %1 more"), imported.spells.size() - mostListed);
    return lines.join('\n');
}

} // namespace

ImportPage::ImportPage(Desk& desk, const QString& text, const QString& source)
    : m_desk(desk), m_text(text), m_editor(textArea(tr("The text: mend it here"))),
      m_reading(textArea(tr("What was read"))),
      m_warnings(new RowList(tr("Missing, unread or doubtful"), RowList::Height::Short)),
      m_status(wrapped(strongLabel())), m_columnRow(column({})), m_levelRows(column({})),
      m_update(checkBox(tr("Update, keeping wounds and plan"), true)),
      m_foes(checkBox(tr("Foes"))) {
    m_reading->setReadOnly(true);
    m_warnings->setFixedHeight(px(100));
    QWidget* editing = holding(captioned(m_editor));
    layOutPage(
        phrase(tr("Import: %1"), source),
        column({m_status, m_columnRow, Grow{row({Grow{editing}, Grow{captioned(m_reading)}}, 12)},
                m_levelRows, m_warnings}),
        tr("Import"), {m_foes, m_update});
    if (text.size() <= longestMended && !QStringView(text).trimmed().startsWith('{'))
        m_editor->setPlainText(text);
    else
        editing->hide();
    onAccept([this] { return accept(); });

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(150);
    connect(&m_typingPause, &QTimer::timeout, this, &ImportPage::read);
    connect(m_editor, &QPlainTextEdit::textChanged, this, [this] {
        m_text = m_editor->toPlainText();
        m_typingPause.start();
    });
    connect(m_warnings, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { goToWarning(index.row()); });
    connect(m_warnings, &RowList::picked, this, &ImportPage::goToWarning);
    read();
    m_foes->setChecked(!m_imported.characters.isEmpty() &&
                       m_imported.characters.first().sheet.side == Side::Foe);
    connect(m_foes, &QCheckBox::clicked, this,
            [this] { m_side = m_foes->isChecked() ? Side::Foe : Side::Party; });
    if (!m_imported.warnings.isEmpty()) {
        QTextCursor cursor(m_editor->document()->findBlockByNumber(
            std::max(0, m_imported.warnings.first().line - 1)));
        m_editor->setTextCursor(cursor);
        QTimer::singleShot(0, m_editor, &QPlainTextEdit::centerCursor);
    }
}

void ImportPage::read() {
    m_typingPause.stop();
    m_error.clear();
    try {
        m_imported = importText(m_text, m_columns);
    } catch (const InputError& error) {
        m_imported = {};
        m_error = error.message(tr("Nothing was read"));
    }
    if (m_imported.table && !m_imported.table->ambiguity.isEmpty())
        m_error = phrase(tr("Say what each column holds: %1"), m_imported.table->ambiguity);
    if (const QString edition = editionWarning(m_imported, m_desk.saga().settings);
        !edition.isEmpty())
        m_imported.warn(0, edition);
    showReading();
}

void ImportPage::showReading() {
    QStringList names;
    bool known = false;
    for (const Character& character : std::as_const(m_imported.characters)) {
        names << character.sheet.name;
        known = known || m_desk.fight().find(character.sheet.name);
    }
    if (names.size() > 4)
        names = QStringList{phrase(tr("%1 characters"), names.size())};
    if (!m_imported.spells.isEmpty() || names.isEmpty())
        names << phrase(tr("spells for the library: %1"), m_imported.spells.size());
    m_status->setText(m_error.isEmpty() ? phrase(tr("Read: %1"), listText(names)) : m_error);
    setColour(m_status, m_error.isEmpty() ? theme().text : theme().harm);
    m_update->setVisible(known);
    m_foes->setVisible(!m_imported.characters.isEmpty());
    m_reading->setPlainText(readingText(m_imported));

    QList<Row> rows;
    for (const Warning& warning : std::as_const(m_imported.warnings))
        rows << Row{.title = summary(warning),
                    .accent = warning.line > 0 ? theme().harm : theme().parma};
    m_warnings->setRows(rows);
    m_warnings->setFixedHeight(px(25) * std::min<int>(4, rows.size()));
    m_warnings->setVisible(!rows.isEmpty());
    if (m_columns.isEmpty())
        replaceContents(m_columnRow, m_imported.table ? columnChoices() : nullptr);
    replaceContents(m_levelRows, generalLevels());
    markLines();
}

void ImportPage::markLines() {
    QList<QTextEdit::ExtraSelection> marks;
    for (const Warning& warning : std::as_const(m_imported.warnings)) {
        const QTextBlock block = m_editor->document()->findBlockByNumber(warning.line - 1);
        if (!block.isValid())
            continue;
        QTextEdit::ExtraSelection mark{QTextCursor(block), {}};
        mark.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        mark.format.setBackground(blend(theme().field, theme().harm, 0.25));
        mark.format.setFontUnderline(true);
        marks << mark;
    }
    m_editor->setExtraSelections(marks);
}

void ImportPage::goToWarning(int row) {
    const QTextBlock block =
        m_editor->document()->findBlockByNumber(m_imported.warnings.value(row).line - 1);
    if (!block.isValid())
        return;
    m_editor->setTextCursor(QTextCursor(block));
    m_editor->centerCursor();
    m_editor->setFocus();
}

QWidget* ImportPage::columnChoices() {
    QStringList kinds{tr("(not used)")};
    for (int kind = 1; kind < columnKinds; ++kind)
        kinds << columnKey(static_cast<Column>(kind));
    const SpellTable& table = *m_imported.table;
    QList<Piece> pieces;
    for (qsizetype index = 0; index < table.columns.size(); ++index) {
        QComboBox* box = enumBox(phrase(tr("Column %1"), index + 1), kinds, table.columns[index]);
        connect(box, &QComboBox::activated, this, [this, box, index, guessed = table.columns] {
            m_columns = m_columns.isEmpty() ? guessed : m_columns;
            m_columns[index] = chosen<Column>(box);
            read();
        });
        pieces << column({mutedLabel(box->fontMetrics().elidedText(
                              table.samples[index].simplified(), Qt::ElideRight, px(100))),
                          box},
                         1);
    }
    QWidget* choices = holding(row(pieces << Stretch{}));
    QWidget* scroller = scrolling(choices);
    scroller->setFixedHeight(choices->sizeHint().height() + px(14));
    return scroller;
}

/// A file often has the wrong level for a General spell, and there is no line of it to mend.
QWidget* ImportPage::generalLevels() {
    constexpr int mostAsked = 12;
    QList<QWidget*> boxes;
    const auto ask = [&](QList<Spell>& spells) {
        for (Spell& spell : spells) {
            if (const Spell* known = builtInSpell(spell.name);
                !known || known->level > 0 || boxes.size() == mostAsked)
                continue;
            auto* box = new NumberBox(phrase(tr("Level of %1"), builtInSpell(spell.name)->name),
                                      spell.level, 0);
            connect(box, &QSpinBox::valueChanged, this, [this, &spell](int level) {
                spell.level = level;
                m_reading->setPlainText(readingText(m_imported));
            });
            boxes << box;
        }
    };
    if (m_editor->document()->isEmpty()) {
        for (Character& character : m_imported.characters)
            ask(character.sheet.spells);
        ask(m_imported.spells);
    }
    return boxes.isEmpty() ? nullptr : holding(captionedGrid(boxes, 3));
}

bool ImportPage::accept() {
    if (m_typingPause.isActive())
        read();
    if (!m_error.isEmpty()) {
        emit m_desk.complaint(m_error);
        return false;
    }
    Imported imported = m_imported;
    for (Character& character : imported.characters)
        character.sheet.side = m_side.value_or(character.sheet.side);
    const Import command = importCommand(m_desk.saga(), imported, m_update->isChecked());
    if (!m_desk.perform(command))
        return false;
    if (!command.join.combatants.isEmpty())
        m_desk.selection.choose(command.join.combatants.first().id);
    return true;
}

} // namespace parma::ui

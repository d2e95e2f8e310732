#include "editors/sheet_text_page.h"

#include "model/text.h"
#include "narrate/wording.h"
#include "play/roster.h"
#include "widgets/text_area.h"

#include <QEvent>
#include <QLabel>
#include <QTimer>

namespace parma::ui {
namespace {

constexpr int msOfPauseInNotes = 2000;

/// For someone who came from no text.
QString sheetInWords(const Combatant& combatant) {
    QStringList lines = characterLines(characterOf(combatant));
    const Sheet& sheet = combatant.sheet;
    QStringList abilities;
    for (const auto& [name, score] : sheet.abilities.asKeyValueRange())
        abilities << phrase("%1 %2", name, score);
    for (const QStringList& words : {sheet.virtues, abilities})
        if (!words.isEmpty())
            lines << words.join(", ");
    for (const Spell& spell : sheet.powers + sheet.spells + sheet.items)
        if (!spell.description.isEmpty())
            lines << QString() << label(spell) << spell.description;
    return lines.join('\n');
}

} // namespace

SheetTextPage::SheetTextPage(Desk& desk, const Combatant& combatant)
    : m_desk(desk), m_who(combatant.id), m_name(combatant.name()),
      m_notes(new TextArea(tr("Your notes"), 13)) {
    const QString& source = combatant.sheet.source;
    auto* text = new TextArea(source.isEmpty() ? tr("The sheet") : tr("The text, as imported"), 13);
    text->setReadOnly(true);
    text->setPlainText(source.isEmpty() ? sheetInWords(combatant) : source);
    m_notes->limitTo(limits::sourceLength, [this] {
        emit m_desk.complaint(
            phrase(tr("Notes may hold at most %1 characters."), limits::sourceLength));
    });
    m_notes->installEventFilter(this);
    auto* pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(msOfPauseInNotes);
    connect(m_notes, &QPlainTextEdit::textChanged, pause, qOverload<>(&QTimer::start));
    connect(pause, &QTimer::timeout, this, [this] {
        // A step taken now would be the correction, or would hand the keyboard to the question.
        if (!m_desk.session.correction() && !m_desk.referee.waiting())
            storeNotes();
    });
    layOutPage(m_name, row({Grow{captioned(text), 2}, Grow{captioned(m_notes)}}, 12), {},
               {mutedLabel(tr("The players see neither. F3 or Esc goes back."))});
    startAt(text);
    followSheet();
    connect(&desk.session, &Session::changed, this, &SheetTextPage::followSheet);
}

const Combatant* SheetTextPage::subject() const {
    const Combatant* found = m_desk.fight().find(m_who);
    return found && found->name() == m_name ? found : nullptr;
}

void SheetTextPage::followSheet() {
    const Combatant* combatant = subject();
    if (!combatant) {
        emit closed();
    } else if (combatant->sheet.notes != m_stored) {
        m_stored = combatant->sheet.notes;
        m_notes->setPlainText(m_stored);
        m_notes->moveCursor(QTextCursor::End);
    }
}

void SheetTextPage::storeNotes() {
    const Combatant* combatant = subject();
    if (!combatant || !m_notes->document()->isModified())
        return;
    m_notes->document()->setModified(false);
    Sheet sheet = combatant->sheet;
    sheet.notes = m_stored = m_notes->toPlainText();
    if (sheet != combatant->sheet)
        m_desk.perform(EditSheet{m_who, sheet});
}

bool SheetTextPage::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (watched != m_notes) {
        if (type == QEvent::Close) // before the window lets go of the saga's file
            storeNotes();
    } else if (type == QEvent::FocusIn) {
        window()->installEventFilter(this);
    } else if (type == QEvent::FocusOut || type == QEvent::Hide) {
        storeNotes();
    }
    return false;
}

} // namespace parma::ui

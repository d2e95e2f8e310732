#include "window/files.h"

#include "exports/fight_export.h"
#include "import/spell_csv.h"
#include "importing/import_page.h"
#include "play/roster.h"
#include "play/wording.h"
#include "scenario/input_error.h"
#include "scenario/text_file.h"
#include "theme/theme.h"
#include "widgets/row_list.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QDateTime>
#include <QFileDialog>
#include <QJsonObject>
#include <QPdfWriter>
#include <QSettings>
#include <QStandardPaths>
#include <QTextDocument>

namespace parma::ui {
namespace {

constexpr const char* folderKey = "files/folder";

QByteArray pdfOf(const ChronicleExport& chronicle) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(chronicle.title);
    writer.setPageSize(QPageSize(QPageSize::A4));
    QTextDocument document;
    QFont font = bodyFont();
    font.setPointSize(10);
    document.setDefaultFont(font);
    document.setHtml("<body style='color:black'>" + asHtml(chronicle) + "</body>");
    document.print(&writer);
    return buffer.data();
}

QFileDialog* fileDialog(QWidget* window, const QString& title, const QString& filter,
                        const std::function<void(const QString&)>& use) {
    const QString folder =
        QSettings()
            .value(folderKey, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
            .toString();
    auto* dialog = new QFileDialog(window, title, folder, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(
        dialog, &QFileDialog::fileSelected, window,
        [use](const QString& path) {
            QSettings().setValue(folderKey, QFileInfo(path).absolutePath());
            use(path);
        },
        Qt::QueuedConnection);
    return dialog;
}

} // namespace

Files::Files(Desk& desk, Keeper& keeper, QWidget* window)
    : m_desk(desk), m_keeper(keeper), m_window(window) {
    connect(&keeper, &Keeper::unusable, this, [this](const QString& path) {
        // Later, so that at start-up it comes after the saga that opens in its place.
        if (!m_keeper.backups().of(path).isEmpty())
            QTimer::singleShot(0, this, [this, path] { offerBackups(path); });
    });
}

void Files::askForFile(const QString& title, const QString& filter, const Use& use) {
    QFileDialog* dialog = fileDialog(m_window, title, filter + ";;" + tr("All files (*)"), use);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void Files::askForName(const QString& title, const QString& name, const QString& suffix,
                       const Use& use) {
    QFileDialog* dialog = fileDialog(m_window, title, "*." + suffix, use);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(fileStemOf(name) + '.' + suffix);
    dialog->open();
}

void Files::askToOpen() {
    askForFile(tr("Open"), tr("Sagas and scenarios (*.parma *.json)"),
               [this](const QString& path) { m_keeper.open(path); });
}

void Files::askToSave() {
    askForName(tr("Save the saga as"),
               m_keeper.isNamed() ? QFileInfo(m_keeper.path()).completeBaseName() : fightName(),
               "parma", [this](const QString& path) { m_keeper.saveAs(path); });
}

void Files::askToImport() {
    askForFile(tr("Import"), tr("Characters and spells (*.txt *.md *.json *.csv *.tsv)"),
               [this](const QString& path) { importFile(path); });
}

void Files::paste() {
    importText(QApplication::clipboard()->text(), tr("pasted text"));
}

void Files::importText(const QString& text, const QString& source) {
    emit m_desk.pageOpened(new ImportPage(m_desk, text, source));
}

void Files::importFile(const QString& path) {
    try {
        importText(readTextFile(path), QFileInfo(path).fileName());
    } catch (const InputError& error) {
        emit m_desk.complaint(error.message(QDir::toNativeSeparators(path)));
    }
}

void Files::take(const QString& path) {
    if (path.endsWith(".parma", Qt::CaseInsensitive))
        m_keeper.open(path);
    else
        importFile(path);
}

void Files::offerBackups(const QString& sagaPath) {
    const QFileInfoList backups = m_keeper.backups().of(sagaPath);
    QList<Row> rows;
    for (const QFileInfo& backup : backups) {
        Row row{.title = QLocale().toString(backup.lastModified(), QLocale::ShortFormat),
                .accent = theme().parma};
        try {
            const History history = readSaga(backup.filePath());
            const Saga& saga = history.saga();
            row.detail = phrase(tr("%1, round %2, after step %3"),
                                fightTitle(saga.fight(), saga.bookmark.fight),
                                saga.fight().clock.round, history.inForce());
        } catch (const InputError& error) {
            row.detail = error.cause;
        }
        rows << row;
    }
    auto* list = new RowList(tr("Backups"), RowList::Height::Tall);
    list->setRows(rows);
    auto* page = new Form;
    const QString text = rows.isEmpty()
                             ? tr("There is none yet. One is taken each time a saga is opened.")
                             : tr("A backup opens as a new saga. Nothing is overwritten.");
    page->layOutPage(phrase(tr("Backups of %1"), QFileInfo(sagaPath).fileName()),
                     column({wrapped(mutedLabel(text)), Grow{list}}),
                     rows.isEmpty() ? QString() : tr("Restore"));
    page->startAt(list);
    page->onAccept([this, list, backups] {
        if (list->currentRow() >= 0)
            m_keeper.restore(backups[list->currentRow()].filePath());
        return true;
    });
    connect(list, &RowList::picked, page, &Form::submit);
    emit m_desk.pageOpened(page);
}

QString Files::fightName() const {
    return fightTitle(m_desk.fight(), m_desk.saga().bookmark.fight);
}

void Files::exportAs(const QString& name, const QString& suffix,
                     const std::function<QByteArray()>& contents) {
    askForName(tr("Export"), name, suffix, [this, contents](const QString& path) {
        try {
            if (QFileInfo(path) == QFileInfo(m_keeper.path()))
                throw InputError{{}, tr("it is the open saga")};
            writeFileAtomically(path, contents());
            emit m_desk.notice(phrase(tr("Exported to %1"), QDir::toNativeSeparators(path)));
        } catch (const InputError& error) {
            emit m_desk.complaint(error.message(QDir::toNativeSeparators(path)));
        }
    });
}

void Files::exportChronicle(Audience audience, Format format) {
    const ChronicleExport chronicle =
        parma::exportChronicle(m_desk.session.history(), m_desk.saga().bookmark.fight, audience);
    exportAs(chronicle.title, format == Format::Pdf ? "pdf" : "md", [chronicle, format] {
        return format == Format::Pdf ? pdfOf(chronicle) : asMarkdown(chronicle).toUtf8();
    });
}

void Files::exportFight() {
    exportAs(fightName(), "json", [this] {
        return scenarioText(
            fightAsScenario(m_desk.session.history(), m_desk.saga().bookmark.fight));
    });
}

void Files::exportSpells(const QString& name, const QList<Spell>& spells) {
    if (spells.isEmpty())
        emit m_desk.complaint(tr("There are no spells to export."));
    else
        exportAs(name, "csv", [spells] { return spellCsv(spells); });
}

void Files::exportCharacter(const Combatant& combatant) {
    exportAs(combatant.name(), "json",
             [character = characterOf(combatant)] { return characterText(character); });
}

} // namespace parma::ui

#include "window/files.h"

#include "exports/fight_export.h"
#include "import/spell_csv.h"
#include "importing/import_page.h"
#include "narrate/wording.h"
#include "play/roster.h"
#include "scenario/input_error.h"
#include "scenario/text_file.h"
#include "store/disk.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "window/recovery_page.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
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

Files::Files(Desk& desk, Autosave& autosave, QWidget* window)
    : m_desk(desk), m_autosave(autosave), m_window(window) {
    connect(&autosave, &Autosave::unusable, this, [this](const QString& path) {
        // Later, so that at start-up it comes after the saga that opens in its place.
        QTimer::singleShot(0, this, [this, path] {
            if (Form* page = recoveryPage(m_autosave, path))
                emit m_desk.pageOpened(page);
        });
    });
}

void Files::askForFile(const QString& title, const QString& filter, const Use& use) {
    QFileDialog* dialog = fileDialog(m_window, title, filter + ";;" + tr("All files (*)"), use);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void Files::askForName(const QString& title, const QString& fileName, const Use& use) {
    const QString suffix = '.' + QFileInfo(fileName).suffix();
    // Not the dialog's default suffix, which takes "St. Albans" to have one already.
    QFileDialog* dialog = fileDialog(m_window, title, '*' + suffix, [=, this](const QString& path) {
        if (path.endsWith(suffix, Qt::CaseInsensitive))
            use(path);
        else if (QFileInfo::exists(path + suffix))
            askForName(title, path + suffix, use); // so that the dialog asks before replacing it
        else
            use(path + suffix);
    });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(fileName);
    dialog->open();
}

void Files::askToOpen() {
    askForFile(tr("Open"), tr("Sagas and scenarios (*.parma *.json)"),
               [this](const QString& path) { m_autosave.open(path); });
}

void Files::askToSave() {
    const QString name = m_autosave.isNamed() ? QFileInfo(m_autosave.path()).completeBaseName()
                                              : fileStemOf(fightName());
    askForName(tr("Save the saga as"), name + ".parma",
               [this](const QString& path) { m_autosave.saveAs(path); });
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
    if (isMeantAsSaga(path))
        m_autosave.open(path);
    else
        importFile(path);
}

QString Files::fightName() const {
    return fightTitle(m_desk.fight(), m_desk.saga().current.fight);
}

void Files::exportAs(const QString& name, const QString& suffix,
                     const std::function<QByteArray()>& contents) {
    askForName(
        tr("Export"), fileStemOf(name) + '.' + suffix, [this, contents](const QString& path) {
            try {
                if (samePath(path, m_autosave.path()))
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
        parma::exportChronicle(m_desk.session.history(), m_desk.saga().current.fight, audience);
    exportAs(chronicle.title, format == Format::Pdf ? "pdf" : "md", [chronicle, format] {
        return format == Format::Pdf ? pdfOf(chronicle) : asMarkdown(chronicle).toUtf8();
    });
}

void Files::exportFight() {
    exportAs(fightName(), "json", [this] {
        return scenarioText(fightAsScenario(m_desk.session.history(), m_desk.saga().current.fight));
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

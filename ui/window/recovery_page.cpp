#include "window/recovery_page.h"

#include "narrate/wording.h"
#include "store/salvage.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/row_list.h"

#include <QLocale>

namespace parma::ui {
namespace {

struct Version {
    Row row;
    QString backup; ///< empty for what was salvaged
    int steps = -1; ///< below 0 if it cannot be opened
};

Version versionOf(const QString& title, const History& history) {
    const Saga& saga = history.saga();
    return {.row = {.title = title,
                    .detail = phrase(tr("%1, round %2, after step %3"),
                                     fightTitle(saga.fight(), saga.current.fight),
                                     saga.fight().clock.round, history.inForce()),
                    .accent = theme().parma},
            .steps = static_cast<int>(history.steps().size())};
}

QList<Version> versionsIn(const QFileInfoList& backups) {
    QList<Version> versions;
    for (const QFileInfo& backup : backups) {
        const QString title = phrase(
            tr("Backup of %1"), QLocale().toString(backup.lastModified(), QLocale::ShortFormat));
        try {
            versions << versionOf(title, readSaga(backup.filePath()));
        } catch (const InputError& error) {
            versions << Version{.row = {.title = title, .detail = error.cause, .dimmed = true}};
        }
        versions.last().backup = backup.filePath();
    }
    return versions;
}

Form* choicePage(Autosave& autosave, const QString& title, const QString& path,
                 const QList<Piece>& above, const QList<Version>& versions,
                 const History& salvaged) {
    QList<Row> rows;
    for (const Version& version : versions)
        rows << version.row;
    auto* list = new RowList(tr("Versions"), RowList::Height::Tall);
    list->setRows(rows);
    // What was salvaged comes first, but the newest backup may reach further.
    list->setCurrentRow(versions.size() > 1 && versions[0].backup.isEmpty() &&
                        versions[1].steps > versions[0].steps);
    QList<Piece> pieces = above;
    pieces << wrapped(mutedLabel(
                  rows.isEmpty()
                      ? tr("There is none yet. One is taken on opening, on closing and after each "
                           "fight.")
                      : tr("The one that you choose opens as a new file. Nothing is overwritten.")))
           << Grow{list};
    auto* page = new Form;
    page->layOutPage(title, column(pieces, 10), rows.isEmpty() ? QString() : tr("Restore"));
    page->startAt(list);
    page->onAccept([=, &autosave] {
        const Version chosen = versions.value(list->currentRow());
        try {
            if (chosen.steps >= 0)
                autosave.beginFrom(path,
                                   chosen.backup.isEmpty() ? salvaged : readSaga(chosen.backup));
        } catch (const InputError&) {
            return false; // it has gone since it was listed
        }
        return chosen.steps >= 0;
    });
    QObject::connect(list, &RowList::picked, page, &Form::submit);
    return page;
}

QWidget* lostSteps(const Salvage& salvage) {
    constexpr int mostNamed = 8;
    QStringList lines;
    for (const QString& name : salvage.lost.mid(0, mostNamed))
        lines << phrase("%1. %2", salvage.sound() + 1 + lines.size(), name);
    if (salvage.lost.size() > mostNamed)
        lines << tr("parma-cli recover lists the rest.");
    return wrapped(plainLabel(lines.join('\n')));
}

} // namespace

Form* backupsPage(Autosave& autosave) {
    return choicePage(autosave, tr("Backups"), autosave.path(), {},
                      versionsIn(autosave.backups().of(autosave.identity(), autosave.path())),
                      History());
}

Form* recoveryPage(Autosave& autosave, const QString& path) {
    const QString name = QFileInfo(path).fileName();
    Salvage found;
    QList<Version> versions;
    QList<Piece> above;
    try {
        found = salvage(path);
        versions << versionOf(phrase(tr("All that is sound in %1"), name), found.history);
        above << wrapped(strongLabel(summary(found)));
        if (!found.lost.isEmpty())
            above << lostSteps(found);
    } catch (const SagaError&) {
        found.identity = identityIn(path);
    }
    versions << versionsIn(autosave.backups().of(found.identity, path));
    if (versions.isEmpty())
        return nullptr;
    const QString title = QFileInfo::exists(path) ? tr("%1 is damaged") : tr("%1 is not there");
    return choicePage(autosave, phrase(title, name), path, above, versions, found.history);
}

} // namespace parma::ui

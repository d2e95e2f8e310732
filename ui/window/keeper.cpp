#include "window/keeper.h"

#include "model/text.h"
#include "scenario/input_error.h"
#include "scenario/runner.h"

#include <QDateTime>
#include <QDir>
#include <QRandomGenerator>
#include <QSettings>
#include <QStandardPaths>

namespace parma::ui {
namespace {

constexpr int mostRecent = 10;
constexpr const char* recentKey = "sagas/recent";

} // namespace

QString fileStemOf(const QString& title) {
    QString stem = title.left(40);
    stem.removeIf(
        [](QChar each) { return !each.isLetterOrNumber() && each != ' ' && each != '-'; });
    return stem.trimmed().isEmpty() ? tr("Saga") : stem.simplified();
}

Keeper::Keeper(Desk& desk)
    : m_desk(desk),
      m_folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)),
      m_backups(m_folder + "/backups") {
    connect(&desk.session, &Session::mustStore, this, &Keeper::store);
}

void Keeper::start(const QString& path) {
    if (!path.isEmpty() && open(path))
        return;
    // The first complaint is the one that she needs to see, so the rest are kept quiet.
    const QString last = QSettings().value(recentKey).toStringList().value(0);
    const QSignalBlocker quiet(path.isEmpty() ? nullptr : &m_desk);
    const QSignalBlocker quietToo(path.isEmpty() ? nullptr : this);
    if (last.isEmpty())
        openExample();
    else if (!open(last))
        begin(History());
}

bool Keeper::open(const QString& path) {
    const QFileInfo file(path);
    if (m_file && file == QFileInfo(m_file->path()))
        return true;
    const bool isScenario = file.suffix().compare("json", Qt::CaseInsensitive) == 0;
    try {
        if (isScenario) {
            const PlayedScenario played =
                playScenario(readScenario(path), QRandomGenerator::system()->generate64());
            if (begin(played.history) && !played.refusals.isEmpty())
                emit m_desk.notice(phrase(tr("Steps that the rules refused: %1. The first is %2"),
                                          played.refusals.size(), played.refusals.first()));
        } else if (secure()) {
            openSaga(file.absoluteFilePath());
        }
        return true;
    } catch (const InputError& error) {
        emit m_desk.complaint(error.message(QDir::toNativeSeparators(path)));
        if (!isScenario)
            emit unusable(file.absoluteFilePath());
        return false;
    }
}

void Keeper::openSaga(const QString& path) {
    History history;
    adopt(std::make_unique<SagaFile>(path, history));
    m_desk.session.replace(std::move(history));
    try {
        m_file->claim();
    } catch (const InputError& error) {
        warn(error.cause);
    }
    try {
        m_backups.take(*m_file);
    } catch (const InputError& error) {
        emit m_desk.complaint(error.message(tr("No backup was taken")));
    }
}

void Keeper::openExample() {
    // Its steps are for the terminal: here the storyguide plays them herself.
    if (!begin(History(readScenario(":/resources/example.json").opening)))
        return;
    const Fight& fight = m_desk.fight();
    if (const Combatant* rival = fight.find(QString("Radu"))) {
        m_desk.selection.choose(rival->id);
        m_desk.selection.watch(fight.combatants.first().id);
        emit m_desk.notice(
            tr("Try it: drag Radu’s Pilum of Fire onto Ysolde, and type 65 for its penetration."));
    }
}

QString Keeper::unnamedPath(const History& history) const {

    const QString stem = m_folder + "/sagas/" + fileStemOf(history.saga().fight().place.title) +
                         QDateTime::currentDateTime().toString(" yyyy-MM-dd HH.mm");
    QDir().mkpath(m_folder + "/sagas");
    QString path = stem + ".parma";
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = phrase("%1 (%2).parma", stem, number);
    return path;
}

bool Keeper::begin(const History& history) {
    if (!secure())
        return false;
    try {
        adopt(
            std::make_unique<SagaFile>(unnamedPath(history), history, SagaFile::Existing::Refuse));
    } catch (const InputError& error) {
        adopt(nullptr);
        warn(error.cause);
    }
    m_desk.session.replace(history);
    return true;
}

void Keeper::restore(const QString& backup) {
    try {
        if (begin(readSaga(backup)))
            emit m_desk.notice(tr("The backup is open as a new saga, and the old file is "
                                  "untouched. Saga › Save as names it."));
    } catch (const InputError& error) {
        emit m_desk.complaint(error.message(QDir::toNativeSeparators(backup)));
    }
}

bool Keeper::saveAs(const QString& path) {
    const QFileInfo target(path);
    if (m_file && target == QFileInfo(m_file->path())) {
        store(false);
        return m_warning.isEmpty();
    }
    const QString unnamed = isNamed() || !m_warning.isEmpty() ? QString() : this->path();
    try {
        adopt(std::make_unique<SagaFile>(target.absoluteFilePath(), m_desk.session.history(),
                                         SagaFile::Existing::Replace));
    } catch (const InputError& error) {
        emit m_desk.complaint(error.message(QDir::toNativeSeparators(path)));
        return false;
    }
    if (!unnamed.isEmpty())
        QFile::remove(unnamed);
    return true;
}

bool Keeper::secure() {
    if (m_unstored && m_file)
        store(false);
    if (!m_unstored || m_toldOfLoss || saveAs(unnamedPath(m_desk.session.history())))
        return true;
    m_toldOfLoss = true;
    emit m_desk.complaint(tr("The latest steps are stored nowhere. Save the saga elsewhere, or do "
                             "this again to lose them."));
    return false;
}

void Keeper::store(bool newStep) {
    m_unstored = true;
    m_toldOfLoss = false;
    if (!m_file)
        return;
    try {
        if (newStep)
            m_file->storeStep(m_desk.session.history());
        else
            m_file->storeUndoOrRedo(m_desk.session.history());
        m_unstored = false;
        if (!std::exchange(m_warning, {}).isEmpty())
            emit changed();
    } catch (const InputError& error) {
        warn(error.cause);
    }
}

void Keeper::adopt(std::unique_ptr<SagaFile> file) {
    m_file = std::move(file);
    m_warning.clear();
    m_unstored = m_toldOfLoss = false;
    if (m_file && QSettings().value(recentKey).toStringList().value(0) != path()) {
        QStringList paths = recent();
        paths.removeAll(path());
        paths.prepend(path());
        QSettings settings;
        settings.setValue(recentKey, paths.mid(0, mostRecent));
        settings.sync(); // now, or a crash would reopen the wrong saga
    }
    emit changed();
}

void Keeper::warn(const QString& cause) {
    m_warning =
        phrase(tr("This saga is not being saved, as %1. The fight goes on in memory."), cause);
    emit changed();
}

bool Keeper::isNamed() const {
    return m_file && QFileInfo(path()).absolutePath() != m_folder + "/sagas";
}

QStringList Keeper::recent() const {
    QStringList paths = QSettings().value(recentKey).toStringList();
    paths.removeIf([](const QString& each) { return !QFileInfo::exists(each); });
    return paths;
}

} // namespace parma::ui

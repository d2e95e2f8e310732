#include "window/autosave.h"

#include "play/projection.h"
#include "scenario/runner.h"
#include "store/disk.h"
#include "theme/words.h"
#include "window/recent.h"

#include <QDir>
#include <QRandomGenerator>
#include <QStandardPaths>

namespace parma::ui {

Autosave::Autosave(Desk& desk)
    : m_desk(desk), m_data{QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)} {
    connect(&desk.session, &Session::mustStore, this, &Autosave::store);
    connect(&desk.session, &Session::stepped, this, &Autosave::backUpIfFightChanged);
}

bool Autosave::start(const QString& path) {
    if (!path.isEmpty() && open(path))
        return true;
    // The first complaint is the one that she needs to see, so the rest are kept quiet.
    const QString last = recentSagas().value(0);
    const QSignalBlocker quiet(path.isEmpty() ? nullptr : &m_desk);
    const QSignalBlocker quietToo(path.isEmpty() ? nullptr : this);
    if (last.isEmpty())
        openExample();
    else
        open(last); // failing that, the empty table is stored only once she plays on it
    return path.isEmpty();
}

bool Autosave::open(const QString& path) {
    if (samePath(path, this->path()))
        return true;
    const bool isScenario = path.endsWith(".json", Qt::CaseInsensitive) && !looksLikeSaga(path);
    try {
        if (!isScenario)
            return openSaga(path);
        Scenario scenario = readScenario(path);
        // Once a saga is on the table the players may be watching, and this may be next week's.
        if (m_saga)
            scenario.opening.editFight().clock.prepared = true;
        PlayedScenario played = playScenario(scenario, QRandomGenerator::system()->generate64());
        if (m_saga)
            hideFromPlayers(played.history); // its own steps may have begun it
        if (begin(played.history) && !played.refusals.isEmpty())
            emit m_desk.notice(phrase(tr("Steps that the rules refused: %1. The first is %2"),
                                      played.refusals.size(), played.refusals.first()));
        return true;
    } catch (const SagaError& error) {
        const QString shown = QDir::toNativeSeparators(path);
        const bool mayReturn = error.fault == Fault::Missing && recentSagas().contains(path);
        emit m_desk.complaint(
            mayReturn ? phrase(tr("%1 is not there. If it is on a drive that is unplugged, plug it "
                                  "in and use Saga › Open recent. If it has moved, use Open."),
                               shown)
                      : error.message(shown));
        if (error.fault != Fault::Unavailable)
            emit unusable(QFileInfo(path).absoluteFilePath());
    } catch (const InputError& error) {
        emit m_desk.complaint(error.message(QDir::toNativeSeparators(path)));
    }
    return false;
}

bool Autosave::openSaga(const QString& path) {
    if (!putAway())
        return false;
    History opened;
    setSaga(std::make_unique<KeptSaga>(m_data, path, opened));
    m_desk.session.replace(std::move(opened));
    m_fight = m_desk.saga().current.fight;
    takeStock();
    if (const QString failure = m_saga->backUp(history()); !failure.isEmpty())
        emit m_desk.complaint(phrase(tr("No backup was taken: %1"), failure));
    return true;
}

void Autosave::openExample() {
    // Its steps are for the terminal: here the storyguide plays them herself.
    if (!begin(History(readScenario(":/resources/example.json").opening)))
        return;
    const Fight& fight = m_desk.fight();
    if (const Combatant* rival = fight.find(QString("Radu"))) {
        m_desk.selection.choose(rival->id);
        m_desk.selection.watch(fight.combatants.first().id);
        m_desk.tour.begin();
    }
}

std::unique_ptr<KeptSaga> Autosave::unnamedSaga(const History& history) const {
    const QString stem = fileStemOf(history.saga().fight().place.title) + ' ' + timeForName();
    return std::make_unique<KeptSaga>(m_data, freeSagaPath(m_data.unnamed(), stem));
}

bool Autosave::begin(const History& history) {
    if (!putAway())
        return false;
    setSaga(unnamedSaga(history));
    m_saga->catchUp(history, SagaLock::Holder::Respect);
    m_fight = history.saga().current.fight;
    m_desk.session.replace(history);
    takeStock();
    return true;
}

void Autosave::beginFrom(const QString& original, const History& history) {
    try {
        const QString path =
            createBeside(original, tr("recovered"), m_data, history, SagaFile::newIdentity())
                ->path();
        if (!open(path))
            return;
        m_news << phrase(tr("The fight is now kept in %1. The old file is untouched."),
                         QDir::toNativeSeparators(path));
        emit m_desk.notice({}); // the complaint about the old file is answered
        emit changed();
    } catch (const SagaError&) {
        begin(history);
    }
}

bool Autosave::saveAs(const QString& path) {
    if (!m_saga)
        setSaga(unnamedSaga(history()));
    const QString unnamed = !isNamed() && isInOwnFile() ? this->path() : QString();
    try {
        m_saga->saveAs(path, history());
    } catch (const SagaError& error) {
        emit m_desk.complaint(error.message(QDir::toNativeSeparators(path)));
        return false;
    }
    m_news.clear();
    takeStock();
    if (!unnamed.isEmpty() && !samePath(unnamed, path)) {
        QFile::remove(unnamed);
        forgetSaga(unnamed);
    }
    return true;
}

void Autosave::check(SagaLock::Holder holder) {
    if (!m_saga)
        return;
    if (auto later = m_saga->catchUp(history(), holder))
        m_desk.session.replace(std::move(*later));
    takeStock();
}

bool Autosave::putAway() {
    if (!m_saga)
        return true;
    check();
    if (report().kind == Report::Kind::Unstored && !std::exchange(m_toldOfLoss, true)) {
        emit m_desk.complaint(tr("The latest steps are stored nowhere. Save the saga elsewhere, "
                                 "or do this again to lose them."));
        return false;
    }
    m_saga->close(history());
    return true;
}

void Autosave::store() {
    if (!m_saga)
        setSaga(unnamedSaga(history()));
    m_played = true;
    m_toldOfLoss = false;
    m_saga->store(history());
    takeStock();
}

void Autosave::backUpIfFightChanged() {
    if (const int fight = m_desk.saga().current.fight; std::exchange(m_fight, fight) != fight)
        m_saga->backUp(history());
}

void Autosave::setSaga(std::unique_ptr<KeptSaga> saga) {
    m_saga = std::move(saga);
    m_knownPath.clear();
    m_news.clear();
    m_played = m_toldOfLoss = false;
}

void Autosave::takeStock() {
    if (const QStringList news = m_saga->takeNews(); !news.isEmpty())
        m_news = news;
    if (const QString former = std::exchange(m_knownPath, path()); former != path()) {
        rememberSaga(path());
        if (!former.isEmpty() && !QFileInfo::exists(former))
            forgetSaga(former);
    }
    emit changed();
}

void Autosave::dismissNews() {
    m_news.clear();
    emit changed();
}

Autosave::Report Autosave::report() const {
    using Kind = Report::Kind;
    if (!m_saga || isInOwnFile())
        return {Kind::News, m_news.join(' ')};
    const SagaError& trouble = *m_saga->trouble();
    const Kind kind = trouble.fault == Fault::Locked ? Kind::Locked : Kind::Unwritable;
    const QString why = (QStringList(m_news) << phrase(tr("%1 is not being saved, as %2."),
                                                       QFileInfo(path()).fileName(), trouble.cause))
                            .join(' ');
    if (const SagaFile* spare = m_saga->holder(history()))
        return {kind, why + ' ' +
                          phrase(tr("Meanwhile every step is kept in %1."),
                                 QDir::toNativeSeparators(spare->path()))};
    if (!m_played && QFileInfo::exists(path()))
        return {kind, why};
    return {Kind::Unstored,
            why + ' ' + tr("No disk will take it: the fight goes on in memory alone.")};
}

bool Autosave::isNamed() const {
    return m_saga && !samePath(QFileInfo(path()).absolutePath(), m_data.unnamed());
}

} // namespace parma::ui

#include "scenario/input_error.h"
#include "store/backups.h"
#include "store/database.h"
#include "store/saga_file.h"
#include "store/saga_json.h"
#include "support/long_history.h"
#include "support/random_fight.h"
#include "support/samples.h"
#include "support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace parma;

namespace {

bool sameHistory(const History& one, const History& other) {
    if (one.inForce() != other.inForce() || one.steps().size() != other.steps().size())
        return false;
    for (int index = 0; index < one.steps().size(); ++index)
        if (one.steps()[index].entries != other.steps()[index].entries ||
            one.steps()[index].script != other.steps()[index].script ||
            encodeStep(one.steps()[index]) != encodeStep(other.steps()[index]) ||
            test::sagaAfter(one, index + 1) != test::sagaAfter(other, index + 1))
            return false;
    return one.opening() == other.opening();
}

/// Why it is refused; empty if it opens.
QString refusalOf(const QString& path) {
    try {
        readSaga(path);
        return {};
    } catch (const InputError& error) {
        return error.cause;
    }
}

} // namespace

class SagaFileTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    QString m_path;

    History stored(int steps) {
        test::RandomFight random(7);
        History history(random.saga());
        random.play(history, steps);
        const SagaFile file(m_path, history, SagaFile::Existing::Replace);
        return history;
    }

private slots:
    void init() { m_path = m_folder.emplace().filePath("saga.parma"); }

    void everyStepUndoAndRedoIsThereOnReopening() {
        for (int seed = 0; seed < 6; ++seed) {
            test::RandomFight random(seed);
            History history(random.saga());
            SagaFile file(m_path, history, SagaFile::Existing::Replace);
            for (int turn = 0; turn < 60; ++turn) {
                if (random.oneIn(5)) {
                    history.moveTo(std::clamp<int>(history.inForce() + random.between(-2, 1), 0,
                                                   static_cast<int>(history.steps().size())));
                    file.store(history);
                } else {
                    random.play(history, 1);
                    file.store(history);
                }
            }
            QVERIFY2(sameHistory(readSaga(m_path), history), qPrintable(phrase("seed %1", seed)));
        }
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files), QStringList{"saga.parma"});
    }

    void aLongSagaComesBackWhole() {
        const History history = stored(25 * test::countFrom("PARMA_FIGHTS", 60));
        QVERIFY(sameHistory(readSaga(m_path), history));
    }

    void anEventIsStoredWithItsValueThoughThatIsTheDefault() {
        const Step step{.events = {Set<Settings>{}, Set<Covenant>{}, Set<Current>{}, Set<Place>{},
                                   Set<Clock>{}, Set<Turns>{}, Set<std::optional<Duel>>{},
                                   Set<QList<Group>>{}, SetOn<Sheet>{}, SetOn<Status>{},
                                   SetOn<Shells>{}, Spliced<Spell>{}},
                        .command = EndRound{}};
        QJsonObject stored = QJsonDocument::fromJson(encodeStep(step)).object();
        QCOMPARE(encodeStep(decodeStep(stored)), encodeStep(step));
        QJsonArray bare;
        for (const QJsonValue each : stored.take("events").toArray()) {
            QJsonObject event = each.toObject();
            QVERIFY2(!event.take("value").isUndefined(), qPrintable(event["event"].toString()));
            bare << event;
        }
        stored["events"] = bare; // as format 2 wrote them
        const Events read = decodeStep(stored).events;
        QVERIFY(std::get<Set<Settings>>(read[0]).value == Settings());
        QCOMPARE(std::get<Set<Covenant>>(read[1]).value.today.year, 1220);
        QCOMPARE(std::get<Set<Clock>>(read[4]).value.round, 1);
    }

    void aCorrectionStoresOnlyWhatItAlters() {
        History history = test::manyFights(100);
        SagaFile file(m_path, history, SagaFile::Existing::Replace);
        const qint64 before = QFileInfo(m_path).size();
        const CombatantId first = history.opening().fight().combatants.first().id;
        for (const int body : {2, 0, 3})
            test::amendFirstStep(history, Amendment::Correct, Adjust{.who = first, .body = body});
        test::amendFirstStep(history, Amendment::Insert, Note{"Before all that"});
        test::amendFirstStep(history, Amendment::StrikeOut);
        QVERIFY(history.steps()[history.inForce() - 3].rewrite->steps.size() > 200);
        history.moveTo(history.inForce() - 2);
        file.store(history);
        QVERIFY(QFileInfo(m_path).size() < before * 3 / 2);
        QVERIFY(sameHistory(readSaga(m_path), history));
    }

    void aDamagedCopyOpensRightOrIsRefusedUntouched() {
        const History history = stored(15);
        const QByteArray sound = test::contentsOf(m_path);
        test::RandomFight random(1);
        int refused = 0;
        for (int trial = 0; trial < test::countFrom("PARMA_MUTATIONS", 400); ++trial) {
            QByteArray bytes = sound;
            const int place = trial < 110 ? trial : random.below(bytes.size());
            if (trial % 10 == 9)
                bytes.truncate(place);
            else if (trial % 10 == 8)
                bytes.replace(place, 512, QByteArray(512, '\0'));
            else
                bytes[place] = static_cast<char>(bytes[place] ^ (1 << random.between(0, 7)));
            test::written(m_path, bytes);
            if (refusalOf(m_path).isEmpty())
                QVERIFY2(sameHistory(readSaga(m_path), history),
                         qPrintable(phrase("trial %1", trial)));
            else
                ++refused;
            QCOMPARE(test::contentsOf(m_path), bytes);
        }
        QVERIFY(refused > 100);
    }

    void anAlteredSagaIsRefused_data() {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("cause");
        QTest::newRow("a figure")
            << R"(UPDATE steps SET body = replace(body, '"round":1', '"round":2'))"
            << "checksum";
        QTest::newRow("a step dropped") << "DELETE FROM steps WHERE number = 3"
                                        << "checksum";
        QTest::newRow("the last dropped") << "DELETE FROM steps WHERE number = 5"
                                          << "missing";
        QTest::newRow("the count") << "UPDATE head SET in_force = 2"
                                   << "count";
        QTest::newRow("newer") << phrase("PRAGMA user_version = %1", sagaFormat + 1)
                               << "newer version";
        QTest::newRow("foreign") << "PRAGMA application_id = 7"
                                 << "not a Parma saga";
    }

    void anAlteredSagaIsRefused() {
        QFETCH(QString, change);
        QFETCH(QString, cause);
        stored(5);
        Database(m_path).run(change);
        QVERIFY2(refusalOf(m_path).contains(cause), qPrintable(refusalOf(m_path)));
    }

    void aSagaOpenedTwiceIsWrittenByOne() {
        History first = stored(3);
        History second;
        auto one = std::make_unique<SagaFile>(m_path, first);
        SagaFile other(m_path, second);
        test::perform(first, EndRound{});
        test::perform(second, PassSun{});
        one->store(first);
        QVERIFY_THROWS_EXCEPTION(InputError, other.store(second));
        one.reset();
        QVERIFY_THROWS_EXCEPTION(InputError, other.store(second));
        QVERIFY(sameHistory(readSaga(m_path), first));
    }

    void aJournalThatCannotBeRolledBackIsNotCalledDamage() {
        if (test::onWindows())
            QSKIP("There SQLite takes a folder for no journal");
        stored(3);
        QVERIFY(QDir().mkdir(m_path + "-journal")); // which even an administrator cannot read
        test::written(m_path + "-journal/x", "x");
        QVERIFY2(refusalOf(m_path).contains("interrupted write"), qPrintable(refusalOf(m_path)));
    }

    void backupsRotate() {
        History history = stored(1);
        SagaFile file(m_path, history);
        const Backups backups(m_folder->filePath("backups"));
        for (int opening = 0; opening < 13; ++opening) {
            test::perform(history, EndRound{});
            file.store(history);
            backups.take(file, m_path);
            backups.take(file, m_path);
        }
        const QFileInfoList kept = backups.of(file.identity(), "renamed.parma");
        QCOMPARE(backups.of({}, m_path), kept);
        QCOMPARE(kept.size(), Backups::kept);
        QVERIFY(sameHistory(readSaga(kept.first().filePath()), history));
        QCOMPARE(readSaga(kept.last().filePath()).inForce(), 5);
    }
};
PARMA_SUITE(SagaFileTest)

#include "saga_file_test.moc"

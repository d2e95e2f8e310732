#include "play/projection.h"
#include "scenario/step_line.h"
#include "store/kept_saga.h"
#include "store/saga_file.h"
#include "store/saga_json.h"
#include "store/saga_tables.h"
#include "support/samples.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace parma;

namespace {

/// Where `now` lacks something that `frozen` has; empty if nowhere. It may have more keys.
QString lossIn(const QJsonValue& frozen, const QJsonValue& now, const QString& path) {
    if (frozen.isObject() && now.isObject()) {
        for (const QString& key : frozen.toObject().keys())
            if (QString loss = lossIn(frozen[key], now[key], path + '.' + key); !loss.isEmpty())
                return loss;
        return {};
    }
    if (frozen.isArray() && now.isArray() && frozen.toArray().size() == now.toArray().size()) {
        for (int index = 0; index < frozen.toArray().size(); ++index)
            if (QString loss = lossIn(frozen[index], now[index], phrase("%1[%2]", path, index));
                !loss.isEmpty())
                return loss;
        return {};
    }
    return frozen == now ? QString() : path;
}

QJsonObject objectIn(const QByteArray& json) {
    return QJsonDocument::fromJson(json).object();
}

/// A dump gives, for the opening and then each step, the parts of the saga that it changed.
QString lossAgainstDump(const History& history, const QString& name) {
    const QJsonObject dump = objectIn(test::contentsOf(test::dataPath(name + ".dump.json")));
    const QJsonArray steps = dump["steps"].toArray();
    if (history.inForce() != dump["in_force"].toInt() || history.steps().size() + 1 != steps.size())
        return "the count of steps";
    QJsonObject saga;
    for (int count = 0; count < steps.size(); ++count) {
        QJsonObject step = steps[count].toObject();
        const QJsonObject changed = step.take("changed").toObject();
        if (step.value("entries").toArray().isEmpty())
            step.remove("entries");
        for (const QString& part : changed.keys())
            saga[part] = changed[part];
        const QString place = phrase("steps[%1]", count);
        QString loss =
            lossIn(saga, objectIn(encodeOpening(test::sagaAfter(history, count))), place);
        if (const Step* stored = count > 0 ? &history.steps()[count - 1] : nullptr)
            loss += lossIn(
                step,
                objectIn(encodeStep(stored->rewrite ? stored->rewrite->steps.first() : *stored)),
                place);
        if (!loss.isEmpty())
            return loss;
    }
    return {};
}

/// All that a saga holds, and what it comes to, in the shape of the dumps from format 2 on.
QJsonObject dumpOf(const History& history, int format) {
    const auto stateOf = [&](const Saga& saga) {
        QJsonObject state = objectIn(encodeOpening(saga));
        state["format"] = format;
        return state;
    };
    QJsonArray steps;
    for (const Step& step : history.steps())
        steps << objectIn(encodeStep(step));
    return {{"in_force", history.inForce()},
            {"opening", stateOf(history.opening())},
            {"steps", steps},
            {"waiting", QJsonDocument::fromJson(encodeWaiting(history.waiting())).array()},
            {"saga", stateOf(history.saga())},
            {"state", stateJson(history.saga())},
            {"players", playersJson(playersView(history))}};
}

} // namespace

/// The sagas here and their dumps are frozen: a change that fails these tests needs a migration.
class FrozenTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString copyOf(const QString& name) {
        return test::written(m_folder.filePath("saga.parma"),
                             test::contentsOf(test::dataPath(name + ".parma")));
    }

private slots:
    void aReleasedSagaOpensWhole_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("format 1") << "data/format-1";
        QTest::newRow("format 1, every step") << "data/format-1-every-step";
    }
    void aReleasedSagaOpensWhole() {
        QFETCH(QString, name);
        QCOMPARE(lossAgainstDump(readSaga(copyOf(name)), name), QString());
    }

    void aReleasedSagaIsUpgradedWholeOnItsFirstWriteAfterABackup_data() {
        aReleasedSagaOpensWhole_data();
    }
    void aReleasedSagaIsUpgradedWholeOnItsFirstWriteAfterABackup() {
        QFETCH(QString, name);
        const QString path = copyOf(name);
        const DataFolder data{m_folder.filePath(name)};
        History history;
        KeptSaga saga(data, path, history);
        QCOMPARE(formatOf(path), 1);
        for (const int change : {-1, 1}) {
            history.moveTo(history.inForce() + change);
            saga.store(history);
        }
        QCOMPARE(formatOf(path), sagaFormat);
        QCOMPARE(lossAgainstDump(readSaga(path), name), QString());
        const QString backup =
            data.backups().of(SagaFile(path, history).identity(), {}).value(0).filePath();
        QCOMPARE(formatOf(backup), 1);
        QCOMPARE(lossAgainstDump(readSaga(backup), name), QString());
    }

    void aLaterFormatOpensWholeAndIsWrittenWhole_data() {
        QTest::addColumn<int>("format");
        QTest::newRow("format 2") << 2;
        QTest::newRow("format 3") << 3;
    }
    void aLaterFormatOpensWholeAndIsWrittenWhole() {
        QFETCH(int, format);
        const QString name = phrase("data/format-%1", format);
        const QJsonObject frozen = objectIn(test::contentsOf(test::dataPath(name + ".dump.json")));
        QVERIFY(frozen["steps"].toArray().size() > 100);
        const QString path = copyOf(name);
        QCOMPARE(formatOf(path), format);
        const History history = readSaga(path);
        QCOMPARE(lossIn(frozen, dumpOf(history, format), "dump"), QString());

        const SagaFile again(path, history, SagaFile::Existing::Replace);
        QCOMPARE(lossIn(frozen, dumpOf(readSaga(path), format), "dump"), QString());
    }

    void formatOneGivesTheSameJsonLines() {
        const History history = readSaga(copyOf("data/format-1"));
        const QJsonArray steps =
            objectIn(test::contentsOf(test::dataPath("data/format-1.json")))["steps"].toArray();
        QCOMPARE(history.steps().size(), steps.size());
        for (int index = 0; index < steps.size(); ++index)
            QCOMPARE(unmetExpectations(steps[index]["state"].toObject(),
                                       stateJson(test::sagaAfter(history, index + 1))),
                     QStringList());
    }
};

PARMA_SUITE(FrozenTest)
#include "frozen_test.moc"

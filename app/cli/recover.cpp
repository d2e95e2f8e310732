#include "verb.h"

#include "model/text.h"
#include "scenario/text_file.h"
#include "store/saga_file.h"
#include "store/salvage.h"

#include <QJsonArray>

namespace parma::cli {
namespace {

Exit recover(const QString& file, const QCommandLineParser& arguments) {
    const Salvage found = salvage(file);
    const QString out = arguments.value("save");
    try {
        if (arguments.isSet("save"))
            const SagaFile saved(onDisk(out), found.history, SagaFile::Existing::Refuse);
    } catch (const InputError& error) {
        throw Failure{error.message(out)};
    }
    if (arguments.isSet("json")) {
        print(QJsonObject{{"steps", found.sound()},
                          {"missing", found.stored - found.sound()},
                          {"lost", QJsonArray::fromStringList(found.lost)}});
        return Exit::Done;
    }
    print(summary(found));
    for (qsizetype index = 0; index < found.lost.size(); ++index)
        print(phrase("  %1. %2", found.sound() + 1 + index, found.lost[index]));
    print(arguments.isSet("save") ? phrase(tr("What is sound is saved in %1."), out)
                                  : tr("Add --save OUT.parma to keep what is sound."));
    return Exit::Done;
}

} // namespace

Verb recoverVerb() {
    return {"recover",
            tr("Say how much of a damaged saga is sound, and save that as a new one."),
            {jsonOption(), {"save", tr("The new saga file."), "OUT.parma"}},
            recover};
}

} // namespace parma::cli

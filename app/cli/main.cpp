#include "console.h"
#include "verb.h"

#include "model/text.h"
#include "scenario/input_error.h"
#include "scenario/text_file.h"
#include "translations.h"

#include <csignal>

namespace parma::cli {
namespace {

QString usage(const QList<Verb>& verbs) {
    QStringList lines{tr("Usage: parma-cli COMMAND FILE [options]"), {}, tr("Commands:")};
    for (const Verb& verb : verbs)
        lines << "  " + verb.name.leftJustified(9) + verb.summary;
    lines << QString() << tr("parma-cli COMMAND --help lists a command’s options.")
          << tr("parma-cli --version prints the version.");
    return lines.join('\n');
}

Exit perform(const Verb& verb, const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(verb.summary);
    if (verb.operand == Operand::Wish)
        parser.addPositionalArgument("WISH", tr("What the player said, or shorthand."),
                                     verb.name + " WISH");
    else
        parser.addPositionalArgument("FILE", tr("The file to read."), verb.name + " FILE");
    parser.addOptions(verb.options);
    parser.addOption({{"h", "help"}, tr("Print this help.")});
    if (!parser.parse(arguments))
        throw Failure{phrase("parma-cli %1: %2", verb.name, parser.errorText())};
    if (parser.isSet("help")) {
        print(parser.helpText().trimmed());
        return Exit::Done;
    }
    if (verb.operand == Operand::Wish) {
        const QString wish = parser.positionalArguments().join(' ').trimmed();
        if (wish.isEmpty())
            throw Failure{phrase(tr("parma-cli %1: say what is wished for."), verb.name)};
        return verb.run(wish, parser);
    }
    if (parser.positionalArguments().size() != 1)
        throw Failure{phrase(tr("parma-cli %1: name one file."), verb.name)};
    const QString file = parser.positionalArguments().first();
    try {
        return verb.run(onDisk(file), parser);
    } catch (const InputError& error) {
        throw Failure{error.message(file)};
    }
}

Exit dispatch(const QStringList& arguments) {
    const QList<Verb> verbs{runVerb(),   showVerb(),   adviseVerb(), simulateVerb(),
                            orderVerb(), designVerb(), importVerb(), recoverVerb()};
    const QString word = arguments.value(1);
    if (word == "--help" || word == "-h" || word == "help") {
        print(usage(verbs));
        return Exit::Done;
    }
    if (word == "--version" || word == "-v") {
        print(QString("parma-cli " PARMA_VERSION));
        return Exit::Done;
    }
    const auto verb = std::ranges::find(verbs, word, &Verb::name);
    if (verb != verbs.end())
        return perform(*verb, arguments.mid(1));
    throw Failure{word.isEmpty()
                      ? usage(verbs)
                      : phrase(tr("parma-cli: unknown command \"%1\". Try --help."), word)};
}

} // namespace
} // namespace parma::cli

int main(int argc, char* argv[]) {
    using namespace parma::cli;
#ifdef SIGXFSZ
    // A file that may grow no more is then a failed write, to be reported.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    prepareConsole();
    const QCoreApplication application(argc, argv);
    parma::loadTranslations();
    try {
        return static_cast<int>(dispatch(QCoreApplication::arguments()));
    } catch (const Failure& failure) {
        printError(failure.message);
        return static_cast<int>(Exit::Unusable);
    }
}

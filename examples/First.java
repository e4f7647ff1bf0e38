import java.util.Random;
import java.util.Scanner;

/** Plays any legal move: {@code replicado match "java examples/First.java" bot:1}. */
public class First {
    public static void main(String[] arguments) {
        var input = new Scanner(System.in);
        var random = new Random();
        while (input.hasNextLine()) {
            String[] legal = texts(input.nextLine(), "legal");
            System.out.println(legal[random.nextInt(legal.length)]);
        }
    }

    /** The texts in a list of the turn, such as "legal", or the rows of both "boards". */
    static String[] texts(String turn, String name) {
        String list = turn.split("\"" + name + "\":\\[+\"")[1].split("\"\\]+(,\"|\\})")[0];
        return list.split("\"\\]?,\\[?\"");
    }
}
